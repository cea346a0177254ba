// Programs that watch the clock often take its tick for Linux's microsecond. WASI's is a nanosecond.
#include_next <__header_time.h>
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000000)
