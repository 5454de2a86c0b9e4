cimport cython

from crownhead.engine.moves.bits cimport *
from crownhead.engine.endgames.oracle cimport Oracle
from crownhead.engine.evaluation.general cimport Evaluation
from crownhead.engine.evaluation.network cimport Network
from crownhead.engine.moves.generator cimport Generator

cdef int _SURE, _MOST_IN_DOUBT, _RECENT, _DRAWN, _UNKNOWN, _WON


@cython.final
cdef class Judge:
    cdef readonly Evaluation general
    cdef Network _network
    cdef list _memory
    cdef u64* recent
    cdef u64 recent_mask
    cdef Oracle _oracle
    cdef Generator _moves
    cdef bint misses_threats, _raw, _near, _giveaway, _short_kings
    cdef int table_pieces, _inside, _lead, _noise, _horizon, _sure
    cdef u64 _seed

    @cython.locals(score=int, value=int, lead=int)
    cdef int known(self, u64 own, u64 other, u64 kings, int side, u64 streaks, int ply) noexcept nogil
    @cython.locals(score=int, value=int, wobble=int, slot=u64)
    cpdef int guess(self, u64 own, u64 other, u64 kings, int side, u64 streaks, int left) noexcept nogil
    cdef inline int _value(self, u64 own, u64 other, u64 kings, int side, u64 streaks) noexcept nogil
    @cython.locals(haste=int)
    cdef int _on_the_way(self, int result, int guess, int left) noexcept nogil
    @cython.locals(score=int, sign=int, trust=int, spare=int, chase=bint)
    cdef int _learned(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
