cimport cython

from crownhead.engine.moves.bits cimport *
from crownhead.engine.moves.generator cimport Generator


@cython.final
cdef class _Replayer:
    cdef list _memory
    cdef Generator _moves
    cdef dict _bits, _steps
    cdef u64* _masks

    @cython.locals(ends=int, node=int, plies=list)
    cpdef list replay(self, position, routes)
    @cython.locals(mask=u64, whole=object)
    cdef object _gather(self, u64 bits)
