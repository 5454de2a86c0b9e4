cimport cython

from crownhead.engine.bits cimport *
from crownhead.engine.movegen cimport Generator


@cython.locals(leaves=u64)
cdef u64 _leaves(Generator moves, int node, int first, int depth) noexcept nogil

cdef object _interruptibly(Generator moves, int node, int first, int depth)
