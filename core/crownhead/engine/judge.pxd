cimport cython

from crownhead.engine.bits cimport *
from crownhead.engine.evaluation cimport Evaluation


@cython.final
cdef class Judge:
    cdef list _memory
    cdef readonly Evaluation general
    cdef public int table_pieces
    cdef int _noise, _horizon
    cdef u64 _seed

    cpdef int known(self, u64 own, u64 other, u64 kings, int side, int ply) noexcept nogil
    @cython.locals(score=int, wobble=int)
    cpdef int guess(self, u64 own, u64 other, u64 kings, int side, int left) noexcept nogil
