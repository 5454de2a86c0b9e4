cimport cython

from crownhead.engine.moves.bits cimport *
from crownhead.engine.moves.ways cimport Ways


@cython.final
cdef class Evaluation:
    cdef list _memory
    cdef u64 _board, _left, _right
    cdef Ways _ways
    cdef bint _flying, _diagonal, _elusive
    cdef public bint bare
    cdef int _size, _full, _goal
    cdef int* _row
    cdef readonly int king
    cdef int* _opening
    cdef int* _ending
    cdef int* _king_square
    cdef int* _runaway
    cdef int* _distance
    cdef u64* _cone

    @cython.locals(score=int)
    cpdef int score(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    cdef int material(self, u64 own, u64 other, u64 kings) noexcept nogil
    @cython.locals(score=int, opening=int, ending=int)
    cdef int _placement(self, u64 own, u64 other, u64 kings, int side, int pieces) noexcept nogil
    cdef int _mobility(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    cdef int _pursuit(self, u64 hunters, u64 prey) noexcept nogil
    @cython.locals(rows=int)
    cdef int _rows(self, u64 men, int side) noexcept nogil
