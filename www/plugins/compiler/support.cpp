// Linked into every program: what WASI's C library lacks, and the handlers of Clang's checks.
// The imports are in www/src/contest/runner/run.ts.

#include <stdint.h>
#include <time.h>

#define IMPORT(name) __attribute__((import_module("mayan"), import_name(name)))
#define REPLACEABLE __attribute__((weak))

// These three are laid out as Clang's UndefinedBehaviorSanitizer writes them.
struct Location { const char *file; uint32_t line, column; };
struct Type { uint16_t kind, info; char name[1]; };
struct BoundsCheck { Location location; const Type *array, *index; };

extern "C" {

IMPORT("badIndex") void bad_index(uint32_t line, double index, const char *array_type);
IMPORT("nullPointer") [[noreturn]] void null_pointer();
IMPORT("noReturn") [[noreturn]] void no_return(uint32_t line);
IMPORT("misusedContainer") [[noreturn]] void misused_container();
IMPORT("elapsedMs") double elapsed_ms();

void __ubsan_handle_out_of_bounds(BoundsCheck *check, uintptr_t value) {
  // Each place reports once, so that a loop over it keeps its speed. A column of 0 marks it.
  if (check->location.column == 0) return;
  check->location.column = 0;
  // An index wider than a pointer is passed by its address.
  bool wide = check->index->info >> 1 > 5;
  bad_index(check->location.line, wide ? *(int64_t *)value : (int32_t)value, check->array->name);
}

void __ubsan_handle_type_mismatch_v1_abort(void *, uintptr_t) { null_pointer(); }
void __ubsan_handle_missing_return(Location *location) { no_return(location->line); }
void __mayan_misused_container() { misused_container(); }

REPLACEABLE clock_t clock() { return elapsed_ms() * 1000; }

// On a judge `system("pause")` fails, and the program goes on.
REPLACEABLE int system(const char *) { return -1; }

}
