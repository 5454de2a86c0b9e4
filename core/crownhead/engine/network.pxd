cimport cython

from crownhead.engine.bits cimport *

cdef extern from *:
    """
    #ifdef __PYX_HAVE__crownhead__engine__network
    static int ch_forward(short*, short*, int*, unsigned long long*, unsigned long long, short*, int*, short*) CH_VECTORISED;
    #endif
    """
    const int _WIDTH "192"
    const int _HALF "96"
    const int _HIDDEN "16"
    const int _PLANES "7"


@cython.final
cdef class Network:
    cdef list _memory
    cdef readonly int inputs
    cdef u64 _board, _system
    cdef bint _backward
    cdef int* _white_input
    cdef int* _black_input
    cdef u64* _planes
    cdef u64* _summed
    cdef short* _rows
    cdef short* _layer
    cdef int* _last
    cdef short* _white_sums
    cdef short* _black_sums
    cdef short* _products

    @cython.locals(stale=u64)
    cpdef int score(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    @cython.locals(size=Py_ssize_t, sample=Py_ssize_t, owner=list, stride=Py_ssize_t, plane=int, side=int)
    cpdef bytes encode(self, bytes samples)
    @cython.locals(facts=u64, lead=int)
    cdef void _see(self, u64 own, u64 other, u64 kings, int side) noexcept nogil
    cdef int _safe_steps(self, int plane, u64 up, u64 down, u64 above, u64 below, u64 empty) noexcept nogil


@cython.locals(total=int, dot=int, i=Py_ssize_t, unit=Py_ssize_t, row=Py_ssize_t, a=short, b=short,
               c=cython.ushort, d=cython.ushort, sign=short)
cdef int _forward "ch_forward"(
    short* sums, short* rows, int* inputs, u64* planes, u64 stale, short* layer, int* last, short* products
) noexcept nogil
