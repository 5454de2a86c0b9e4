cimport cython

from crownhead.engine.moves.bits cimport *
from crownhead.engine.moves.ways cimport Ways

cdef extern from "network.h" nogil:
    int in_vectors "ch_forward"(
        int bits, short* sums, short* rows, int* changes, short* layer, int* last, size_t blocks
    )
    const int _BLOCK "CH_BLOCK"
    const int _HALF "CH_HALF"
    const int _HIDDEN "CH_HIDDEN"
    const int _PLANES "8"


@cython.final
cdef class Network:
    cdef list _memory
    cdef readonly int inputs, blocks
    cdef public int vectors
    cdef u64 _board, _system
    cdef Ways _ways
    cdef bint _backward, _diagonal
    cdef int* _white_input
    cdef int* _black_input
    cdef u64* _planes
    cdef u64* _summed
    cdef short* _rows
    cdef short* _layer
    cdef int* _last
    cdef short* _white_sums
    cdef short* _black_sums
    cdef int* _changes

    cpdef int score(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    @cython.locals(size=Py_ssize_t, sample=Py_ssize_t, owner=list, stride=Py_ssize_t, plane=int, side=int)
    cpdef bytes encode(self, bytes samples)
    @cython.locals(rest=u64, slot=Py_ssize_t, end=Py_ssize_t, plane=Py_ssize_t)
    cdef void _find_changes(self, int side) noexcept nogil
    @cython.locals(facts=u64, lead=int)
    cdef void _see(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    cdef u64 _see_any_ways(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    cdef inline u64 _see_diagonals(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    cdef int _safe_steps(self, int plane, u64 up, u64 down, u64 above, u64 below, u64 empty) noexcept nogil


cdef u64 _tally(int steps) noexcept nogil
cdef u64 _exposed(u64 above, u64 below, u64 empty) noexcept nogil


@cython.locals(total=int, dot=int, i=Py_ssize_t, unit=Py_ssize_t, row=Py_ssize_t, clipped=short,
               block=Py_ssize_t, change=Py_ssize_t, sign=short)
cdef int _forward(
    int vectors, short* sums, short* rows, int* changes, short* layer, int* last, Py_ssize_t blocks
) noexcept nogil
