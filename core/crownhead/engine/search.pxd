cimport cython

from crownhead.engine.bits cimport *
from crownhead.engine.draws cimport Referee
from crownhead.engine.hashtable cimport HashTable
from crownhead.engine.judge cimport Judge
from crownhead.engine.movegen cimport Generator

cdef extern from *:
    const int _UPPER "1"
    const int _LOWER "2"
    const int _TRIED "(-1000000)"


@cython.final
cdef class Stop:
    cdef int flag


@cython.final
cdef class Search:
    cdef list _memory, _learning
    cdef readonly Generator moves
    cdef readonly Judge judge
    cdef Referee referee
    cdef HashTable table
    cdef Stop _stop
    cdef readonly long long nodes
    cdef long long _most_nodes, _next_look
    cdef double _deadline
    cdef readonly bint stopped
    cdef public bint selective
    cdef readonly int choices, score
    cdef int _first_free, _root_depth
    cdef int* order
    cdef int* _ranks
    cdef int* _history
    cdef short* _replies
    cdef int* _reductions
    cdef int* _lines
    cdef int* _lengths
    cdef int* tune

    cpdef void limit(self, long long nodes, double deadline) noexcept nogil
    cdef void expand_root(self) noexcept nogil
    cpdef bint think(self, int depth, int place, int guess)
    @cython.locals(alpha=int, beta=int, window=int)
    cdef bint deepen(self, int depth, int place, int guess) noexcept nogil
    @cython.locals(best=int, score=int, reduction=int)
    cdef int _root(self, int depth, int place, int alpha, int beta) noexcept nogil
    @cython.locals(
        entry=u64, best=int, score=int, static=int, wide=bint, quiet=bint, stored=int, hint=int,
        best_node=int, reduction=int, next_depth=int, margin=int, bound=int, tried=int, child=int,
        stored_depth=int, threatened=bint,
    )
    cdef int _search(self, int node, int first, int ply, int depth, int alpha, int beta, int barred) noexcept nogil
    @cython.locals(best=int, score=int)
    cdef int _settle(self, int node, int first, int ply, int alpha, int beta, int left, bint wary) noexcept nogil
    cdef bint _out_of_time(self) noexcept nogil
    cdef void _rank(self, int node, int first, int end, int hint) noexcept nogil
    cdef void _fetch_ahead(self, int first, int end) noexcept nogil
    cdef int _next(self, int first, int end) noexcept nogil
    cdef void _learn(self, int node, int first, int end, int best, int depth) noexcept nogil
    cdef void _extend_line(self, int ply, int number) noexcept nogil


cdef int _slot(int code) noexcept nogil
cdef int _from_here(int score, int plies) noexcept nogil
