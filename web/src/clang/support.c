// Linked into every C and C++ program, to make WebAssembly end a run as the judge's Linux would.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define FROM_RUNNER(name) __attribute__((import_module("judge"), import_name(name)))
FROM_RUNNER("poll") void judge_poll(void);
FROM_RUNNER("out_of_memory") void judge_out_of_memory(void);
FROM_RUNNER("abort") _Noreturn void judge_abort(void);

// The compiler calls this in every block. Ending a worker from outside takes Chromium two seconds.
void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    if (++blocks % (1 << 18) == 0) judge_poll();
}

void *__real_sbrk(intptr_t increment);
void *__wrap_sbrk(intptr_t increment) {
    void *start = __real_sbrk(increment);
    if (start == (void *)-1) judge_out_of_memory();
    return start;
}

_Noreturn void __wrap_abort(void) { judge_abort(); }

// The library is built without exceptions. A program that catches none ends here when one is thrown.
__attribute__((weak)) void *__cxa_allocate_exception(size_t size) { return malloc(size); }
__attribute__((weak)) _Noreturn void __cxa_throw(void *thrown, void *type, void *destructor) {
    (void)thrown, (void)type, (void)destructor;
    judge_abort();
}

// Programs call `system("pause")`, which does nothing on the judge either.
__attribute__((weak)) int system(const char *command) {
    (void)command;
    return -1;
}

// The checked build reports a bad index in the words of UndefinedBehaviorSanitizer.
struct type {
    uint16_t kind, info;
    char name[];
};
struct bad_index {
    const char *file;
    uint32_t line, column;
    const struct type *array, *index;
};

void __ubsan_handle_out_of_bounds_abort(const struct bad_index *at, uintptr_t value) {
    // An index that is wider than a pointer comes by address.
    int bits = 1 << (at->index->info >> 1);
    long long index = bits > 32 ? *(long long *)value : (intptr_t)value;
    fprintf(stderr, "%s:%u:%u: runtime error: index %lld out of bounds for type %s\n", at->file,
            at->line, at->column, index, at->array->name);
    _Exit(1);
}
