cimport cython

from crownhead.engine.endgames.runs cimport Runs
from crownhead.engine.moves.bits cimport *
from crownhead.engine.moves.generator cimport Generator

cdef int _LOST, _DRAWN, _WON, _UNKNOWN, _MOST_WITH_THREATS, _SPARE_PLIES, _CACHED, _LONGEST_LINE


@cython.final
cdef class Oracle:
    cdef readonly int pieces
    cdef Runs _first
    cdef list _memory
    cdef u64* _cache

    @cython.locals(entry=u64, value=int, cached=int)
    cpdef int value(
        self, Generator moves, u64 own, u64 other, u64 kings, int side, u64 streaks
    ) noexcept nogil
    @cython.locals(best=int, reply=int, child=int, earlier=int, line=int, value=int, few=bint)
    cdef int _resolve(self, Generator moves, int node, int first, int ply) noexcept nogil


cpdef bint must_jump(Generator moves, u64 own, u64 other, u64 kings, int side) noexcept nogil
cdef int _stored(Runs runs, u64 own, u64 other, u64 kings, int side, u64 streaks) noexcept nogil
