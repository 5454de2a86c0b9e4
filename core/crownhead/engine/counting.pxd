cimport cython

from crownhead.engine.bits cimport *
from crownhead.engine.movegen cimport Generator


@cython.final
cdef class _Tree:
    cdef list _memory
    cdef Generator _moves
    cdef u64* _known
    cdef u64 _mask

    cpdef object count(self, int node, int first, int depth)

    @cython.locals(leaves=u64, key=u64, slot=u64)
    cdef u64 _leaves(self, int node, int first, int depth) noexcept nogil
