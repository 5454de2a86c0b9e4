cimport cython

from crownhead.engine.moves.bits cimport *

cpdef int material_key(u64 own, u64 other, u64 kings) noexcept nogil


@cython.final
cdef class Places:
    cdef readonly list bits
    cdef readonly dict spans
    cdef readonly u64 size
    cdef readonly int longest_streak
    cdef list _memory
    cdef u64* _strides
    cdef int _squares_of_men
    cdef int* _squares
    cdef int* _choose

    @cython.locals(rank=int, nth=int)
    cdef inline int rank(self, u64 pieces, int side) noexcept nogil
    cdef int state(self, u64 kings, u64 streak, int side) noexcept nogil
    @cython.locals(at=int, place=Py_ssize_t)
    cpdef Py_ssize_t place(self, u64 own, u64 other, u64 kings, int side, u64 streaks) noexcept nogil
