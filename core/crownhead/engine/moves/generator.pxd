cimport cython

from crownhead.engine.moves.bits cimport *
from crownhead.engine.moves.ways cimport Ways


@cython.final
cdef class Generator:
    cdef readonly object rules, layout
    cdef list _memory
    cdef dict _routes
    cdef u64* own
    cdef u64* other
    cdef u64* kings
    cdef u64* huffable
    cdef u64* streaks
    cdef int* code
    cdef int top
    cdef u64 effort
    cdef readonly u64 board
    cdef u64* far_row
    cdef Ways ways
    cdef readonly int goal
    cdef bint compulsory, huffing, flying, merge, diagonal, one_each_draws
    cdef bint _stops_early, _turns_back, _lands_behind, _straight_once
    cdef int _twin_hops
    cdef u64 _lifted, _longest_streak
    cdef bint _backward, _men_take_kings, _stops_on_crowning, _crowns_in_passing, _recording
    cdef u64 _per_piece, _per_own_king, _per_king, _per_early_king

    # The position whose jumps are being found.
    cdef u64 _own, _other, _kings, _empty, _best_rank
    cdef int _side, _start, _first, _huff
    cdef int* _trail
    cdef int* _latest
    cdef int* _earlier

    cdef tuple _packed(self, int node)
    cdef void put(self, int node, u64 own, u64 other, u64 kings, int side, u64 streaks) noexcept nogil
    cpdef u64 key(self, int node) noexcept nogil
    @cython.locals(streaks=u64, counted=u64, moves=u64, child=int, end=int)
    cdef void _count_streaks(self, int node, int first) noexcept nogil
    @cython.locals(ends=u64, node=int, distance=int)
    cdef int _add_any_steps(self, u64 own, u64 other, u64 kings, int side, int code) noexcept nogil
    cdef void copy(self, int node, int source) noexcept nogil
    cdef int expand(self, int node, int first) noexcept nogil
    cdef inline u64 jumpers(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    cdef bint can_step(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    cdef inline void _add_moves(self, u64 own, u64 other, u64 kings, int side, int huff) noexcept nogil
    cdef inline int _add_steps(self, int top, u64 ends, int step, u64 own, u64 other, u64 kings, int code) noexcept nogil
    cdef inline u64 _next(self, u64 pieces, int way) noexcept nogil
    cdef void _add_jumps(self, u64 jumpers, u64 own, u64 other, u64 kings, int side, int huff) noexcept nogil
    @cython.locals(found=bint, far=bint, now_king=bint, goes_on=bint)
    cdef bint _hop(self, int at, bint king, u64 taken, int hops, u64 rank) noexcept nogil
    @cython.locals(found=bint, goes_on=bint, now_barred=int, landings=int)
    cdef bint _fly(self, int at, int barred, u64 taken, int hops, u64 rank) noexcept nogil
    cdef inline u64 _worth(self, u64 victim, int hops) noexcept nogil
    cdef inline void _finish_jump(self, int end, bint king, u64 taken, int hops, u64 rank) noexcept nogil
    @cython.locals(node=int, latest=int)
    cdef bint _is_known(self, int code, u64 left) noexcept nogil
    cdef void _record_route(self, int hops) noexcept
    cdef object move(self, int node)
    cdef void record_routes(self, bint on) noexcept


cdef int _step(int way) noexcept nogil
cdef u64 _slide(u64 pieces, int step, u64 empty) noexcept nogil
