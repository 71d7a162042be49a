/* Goes before a batch of candidates in C or C++. The input holds a line `#PICK STEPS`. */
#include <stdio.h>

static int fix_pick;
static long long fix_steps = 1 << 30;

/* With no buffer, so that the board is still there for a `cin` that has one of its own. */
static void fix_start(void) {
    int mark;
    setvbuf(stdin, NULL, _IONBF, 0);
    while ((mark = getchar()) != '#' && mark != EOF) {
    }
    while ((mark = getchar()) >= '0') {
        fix_pick = 10 * fix_pick + (mark - '0');
    }
    for (fix_steps = 0; (mark = getchar()) >= '0';) {
        fix_steps = 10 * fix_steps + (mark - '0');
    }
}

/* The library's `_exit`, under a name of our own, since its header declares too much. */
#define FIX_QUOTE(text) #text
#define FIX_SYMBOL(prefix, name) FIX_QUOTE(prefix) name
#define FIX_DECLARE_EXIT void fix_exit(int) __asm__(FIX_SYMBOL(__USER_LABEL_PREFIX__, "_exit"))
FIX_DECLARE_EXIT;

static void fix_stop(void) {
    fputs("out-of-steps", stderr);
    fflush(stderr);
    fix_exit(1);
}

#define FIX_STEP (--fix_steps < 0 ? fix_stop() : (void)0)
