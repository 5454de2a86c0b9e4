# The compiled twin of bits.py, which says what each name is for.

from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.time cimport perf_counter
from libc.math cimport tanh

ctypedef unsigned long long u64

cdef extern from "bits.h" nogil:
    const u64 ALL "(~0ULL)"
    int count "ch_count"(u64 bits)
    int lowest "ch_lowest"(u64 bits)
    int vector_bits "ch_vector_bits"()
    void prefetch "ch_prefetch"(u64* table, u64 index)

cdef extern from "Python.h":
    int check_signals "PyErr_CheckSignals"() except -1

cdef extern from *:
    const int WHITE "0"
    const int BLACK "1"
    const int SIDE_SHIFT "12"
    const int CAPTURE "8192"
    const int CROWNING "16384"
    const int MAN_MOVE "32768"
    const int JUMP "65536"
    const int HUFF_SHIFT "17"
    const int STREAK_SHIFT "16"
    const int MAX_PLY "120"
    const int STACK "32000"
    const int MAN "100"
    const int LOGIT "32"
    const int WIN "30000"
    const int TABLE_WIN "20000"
    const int DECIDED "15000"
    const int INFINITE "31000"


cdef inline u64 bit(int index) noexcept nogil:
    return 1ULL << index


cdef inline u64 count_four(u64 a, u64 b, u64 c, u64 d) noexcept nogil:
    return count(a) + count(b) + count(c) + count(d)


cdef inline u64 shifted(u64 bits, int step) noexcept nogil:
    # One rotation serves both ways: what would come round is masked off, or lands in spare bits.
    return bits << (step & 63) | bits >> (-step & 63)


cdef inline int scaled(int score, int times, int over) noexcept nogil:
    return score * times // over


cdef inline u64 mix(u64 bits) noexcept nogil:
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93ULL
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93ULL
    return bits ^ bits >> 32


cdef inline u64 streak_of(u64 streaks, int side) noexcept nogil:
    return streaks >> STREAK_SHIFT * side & (1ULL << STREAK_SHIFT) - 1


cdef inline u64 key_of(u64 own, u64 other, u64 kings, u64 marks, u64 side) noexcept nogil:
    marks = mix(kings + marks * 0x165667B19E3779F9ULL + (side << 60))
    return mix(own + marks) ^ mix(other * 0x9E3779B97F4A7C15ULL + (kings >> 60))


cdef inline u64 marks_of(u64 huffable, u64 streaks) noexcept nogil:
    return huffable + streaks * 0xC2B2AE3D27D4EB4FULL


cdef inline void* _zeros(list owner, Py_ssize_t size) except NULL:
    cdef Py_buffer view
    owner.append(__import__("crownhead.engine.moves.bits", fromlist=["pages"]).pages(size))
    PyObject_GetBuffer(owner[len(owner) - 1], &view, PyBUF_WRITABLE)
    cdef void* start = view.buf
    PyBuffer_Release(&view)
    return start


cdef inline u64* words(list owner, Py_ssize_t size) except NULL:
    return <u64*>_zeros(owner, 8 * size)


cdef inline int* ints(list owner, Py_ssize_t size) except NULL:
    return <int*>_zeros(owner, 4 * size)


cdef inline short* shorts(list owner, Py_ssize_t size) except NULL:
    return <short*>_zeros(owner, 2 * size)
