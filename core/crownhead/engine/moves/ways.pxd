cimport cython

from crownhead.engine.moves.bits cimport *


@cython.final
cdef class Ways:
    cdef list _memory
    cdef int number, king_steps, sideways
    cdef u64 board
    cdef bint _flying, _men_take_kings
    cdef int* shift
    cdef u64* inner
    cdef u64* _hurdles
    cdef int* opposite
    cdef int* man_steps
    cdef int* man_jumps

    cdef inline u64 next(self, u64 pieces, int way) noexcept nogil
    cdef u64 slide(self, u64 pieces, int way, u64 empty) noexcept nogil
    @cython.locals(found=u64)
    cdef u64 jumpers(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    @cython.locals(found=u64, near=u64)
    cdef u64 victims(self, int at, bint king, int side, u64 prey, u64 empty) noexcept nogil
    @cython.locals(total=int)
    cdef int steps(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    @cython.locals(found=u64)
    cdef u64 exposed(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    @cython.locals(found=u64)
    cdef u64 safe_steps(self, u64 own, u64 other, u64 kings, int side, u64 exposed) noexcept nogil
    cdef inline u64 _stepping(self, u64 pieces, u64 kings, int side, int way) noexcept nogil
    cdef inline u64 _jumping(self, u64 pieces, u64 kings, int side, int way) noexcept nogil
