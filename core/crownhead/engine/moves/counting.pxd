cimport cython

from crownhead.engine.moves.bits cimport *
from crownhead.engine.moves.generator cimport Generator

cdef extern from "counting.h" nogil:
    u64 in_vectors "ch_count_moves"(
        int, u64*, u64*, u64*, u64*, size_t, size_t, u64, u64, u64, u64, u64, u64, u64
    )


@cython.final
cdef class _Tree:
    cdef list _memory
    cdef Generator _moves
    cdef public int vectors
    cdef u64* _known
    cdef u64* _tangled
    cdef u64 _mask, _backward, _longest, _in_passing, _odd_men, _odd_kings

    cpdef object count(self, int node, int first, int depth)

    @cython.locals(found=u64, leaves=u64, key=u64, slot=u64)
    cdef u64 _leaves(self, int node, int first, int depth) noexcept nogil

    @cython.locals(start=int, end=int, top=int, leaves=u64)
    cdef u64 _last_plies(self, int node, int first, int depth) noexcept nogil
    cdef inline int _choices(self, int node, int first, int side) noexcept nogil


@cython.locals(moves=u64, onward=u64, a=u64, b=u64, c=u64, d=u64)
cdef u64 _count_moves(
    int vectors, u64* owns, u64* others, u64* crowns, u64* tangled, Py_ssize_t start, Py_ssize_t end,
    u64 board, u64 white, u64 backward, u64 longest, u64 crowning, u64 odd_men, u64 odd_kings,
) noexcept nogil
