cimport cython

from crownhead.engine.endgames.places cimport Places
from crownhead.engine.moves.bits cimport *
from crownhead.engine.moves.generator cimport Generator


@cython.final
cdef class Group:
    cdef list _memory
    cdef Py_ssize_t size
    cdef u64* white
    cdef u64* black
    cdef u64* black_streak
    cdef int* rested
    cdef u64* path
    cdef u64* moved
    cdef int* first
    cdef int* rank
    cdef u64* path_back
    cdef int* first_back
    cdef int* rank_back

    cdef void _place(self, Places places, int pieces, bint king, int states)
    @cython.locals(move=int, rank=int, rest=u64, after=u64, end=u64, path=u64, made=int, streak=int)
    cdef void _link(self, Places places, Generator moves, int pieces, bint king, int states)
    @cython.locals(move=int, rank=int, slot=int, total=int)
    cdef void _link_back(self)


cdef list _paths(Generator moves, int start, bint king)
