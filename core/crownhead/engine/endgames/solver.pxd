cimport cython

from crownhead.engine.endgames.groups cimport Group
from crownhead.engine.endgames.measure cimport Measure
from crownhead.engine.endgames.places cimport Places
from crownhead.engine.moves.bits cimport *
from crownhead.engine.moves.generator cimport Generator

cdef int _WON, _OPEN, _QUIET, _THREATENED, _JUMPING, _IMPOSSIBLE


@cython.final
cdef class Side:
    cdef Group men, kings
    cdef Py_ssize_t start, work, rank


@cython.final
cdef class Solver:
    cdef readonly Places places
    cdef Measure _measure
    cdef Generator _moves
    cdef dict _groups
    cdef list _memory
    cdef short* _entries
    cdef short* _work
    cdef int* _heads
    cdef int* _links
    cdef int _pieces, _used, _nearest, _farthest
    cdef bint _sidesteps, _changed, _drawn

    @cython.locals(one=Side, two=Side, first=Py_ssize_t, second=Py_ssize_t, alike=bint)
    cpdef void solve(self, object material)
    cdef Side _side(self, object material, Py_ssize_t work)
    @cython.locals(plies=int, link=int, own=int, other=int)
    cdef void _solve_slice(self, Side one, Side two) noexcept nogil
    @cython.locals(at=Py_ssize_t, rank=Py_ssize_t, other_rank=Py_ssize_t, clash=u64, best=int,
                   state=int, open_moves=int, move=int)
    cdef void _begin(self, Side mover, Side waiter) noexcept nogil
    @cython.locals(best=int, child=int)
    cdef inline int _best_jump(self, u64 own, u64 other, u64 kings, u64 streaks, int counts) noexcept nogil
    @cython.locals(best=int, move=int, at=Py_ssize_t, reply=int, code=int)
    cdef inline int _best_step(
        self, Side mover, Side waiter, Py_ssize_t rank, Py_ssize_t other_rank, int counts
    ) noexcept nogil
    @cython.locals(entry=int)
    cdef inline int _score(self, u64 own, u64 other, u64 kings, u64 streaks) noexcept nogil
    @cython.locals(plies=int)
    cdef inline void _list(self, Side mover, int rank, int other_rank, int score) noexcept nogil
    @cython.locals(reply=int, score=int, row=Py_ssize_t, at=Py_ssize_t, move=int, state=int, best=int)
    cdef inline void _spread(
        self, Side waiter, Side mover, int other_rank, int rank, int plies
    ) noexcept nogil
    @cython.locals(at=Py_ssize_t, here=Py_ssize_t, rank=Py_ssize_t, other_rank=Py_ssize_t,
                   score=int, state=int, passed=int, entry=int)
    cdef void _finish(self, Side mover, Side waiter) noexcept nogil
