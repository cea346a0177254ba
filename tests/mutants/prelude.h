// Comes before each solution. It ends a run by its processor time, which a busy machine leaves as it is.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

__attribute__((constructor)) static void limit_time(void) {
  int ms = atoi(getenv("LIMIT_MS"));
  struct itimerval limit = {.it_value = {ms / 1000, ms % 1000 * 1000}};
  setitimer(ITIMER_VIRTUAL, &limit, 0);
}
