cimport cython

from crownhead.engine.moves.bits cimport *
from crownhead.engine.search.draws cimport Referee
from crownhead.engine.search.hashtable cimport HashTable
from crownhead.engine.evaluation.judge cimport Judge
from crownhead.engine.moves.generator cimport Generator
from crownhead.engine.search.ordering cimport Ordering

cdef int _UPPER, _LOWER, _WINDOW, _NODES_A_LOOK
cdef int _STANDING_DEPTH, _STANDING_MARGIN, _STANDING_A_PLY
cdef int _FUTILE_DEPTH, _FUTILE_MARGIN, _FUTILE_A_PLY
cdef int _TRIAL_DEPTH, _TRIAL_MARGIN, _TRIAL_A_PLY
cdef int _UNHINTED_DEPTH


@cython.final
cdef class Stop:
    cdef int flag


@cython.final
cdef class Search:
    cdef list _memory
    cdef readonly Generator moves
    cdef readonly Judge judge
    cdef Referee referee
    cdef HashTable table
    cdef Ordering _ordering
    cdef Stop _stop
    cdef readonly long long nodes
    cdef long long _most_nodes, _next_look, _rival_nodes
    cdef double _deadline
    cdef readonly bint stopped
    cdef bint _trying_a_capture
    cdef readonly int choices, score
    cdef int _first_free
    cdef int* order
    cdef int* _reductions
    cdef int* _lines
    cdef int* _lengths

    cpdef void limit(self, long long nodes, double deadline) noexcept nogil
    cdef void expand_root(self) noexcept nogil
    cpdef bint think(self, int depth, int place, int guess)

    @cython.locals(alpha=int, beta=int, window=int)
    cdef bint deepen(self, int depth, int place, int guess) noexcept nogil

    @cython.locals(best=int, score=int)
    cdef int _root(self, int depth, int place, int alpha, int beta) noexcept nogil

    @cython.locals(entry=u64, score=int, standing=int, wide=bint, quiet=bint, stored=int, hint=int,
                   stored_depth=int, bound=int, margin=int, failed=bint, bar=int)
    cdef int _search(self, int node, int first, int ply, int depth, int alpha, int beta) noexcept nogil

    @cython.locals(score=int)
    cdef int _trial(self, int node, int first, int ply, int depth, int bar, bint quiet) noexcept nogil

    @cython.locals(best=int, best_child=int, tried=int, reduction=int, below=int, wide=bint)
    cdef int _try_moves(
        self, int node, int first, int ply, int depth, int alpha, int beta, u64 key, int hint,
        int standing,
    ) noexcept nogil

    cdef inline int _try(
        self, int child, int first, int ply, int depth, int reduction, int alpha, int beta, bint eldest
    ) noexcept nogil
    @cython.locals(reduction=int)
    cdef inline int _reduction(self, int node, int child, int depth, int tried, bint wide) noexcept nogil

    @cython.locals(best=int, score=int, wanted=int)
    cdef int _settle(self, int node, int first, int ply, int alpha, int beta, int left, bint wary) noexcept nogil

    cdef int _after_huffing(self, int child) noexcept nogil
    cdef inline int _stuck(self, int ply) noexcept nogil
    cdef inline int _certain(self, u64 own, u64 other, u64 kings, int side, u64 streaks, int ply) noexcept nogil
    cdef bint _offers_capture(self, int child) noexcept nogil
    cdef inline bint _out_of_time(self) noexcept nogil
    cdef void _fetch_ahead(self, int first, int end) noexcept nogil
    cdef void _extend_line(self, int ply, int number) noexcept nogil


cdef int _from_here(int score, int plies) noexcept nogil
