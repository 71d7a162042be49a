/* Does what the order says for a probed program, and writes its trace to standard error. It
   follows `values.h`. */

/* The library's `_exit`, under a name of our own, since its header declares too much. */
#define CD_QUOTE(text) #text
#define CD_SYMBOL(prefix, name) CD_QUOTE(prefix) name
void cd_exit(int) __asm__(CD_SYMBOL(__USER_LABEL_PREFIX__, "_exit"));

/* Where a variable is. An array is known by its first item, so that its length may be variable. */
typedef struct {
    const void *address;
    void (*write)(const void *, int);
    int size, rank, lengths[3];
} cd_place;

/* What a local variable hides while it lives: its namesake in an outer block or an outer call. */
typedef struct {
    int variable;
    cd_place place;
} cd_hidden;

static cd_place cd_places[CD_VARIABLES];
static unsigned long long cd_shown[CD_VARIABLES];
static int cd_counts[CD_STATEMENTS], cd_rounds[CD_STATEMENTS], cd_longest[CD_STATEMENTS];
static char cd_words[(1 << 14) + 2 * CD_TEXT];
static int cd_used, cd_pick, cd_room, cd_flip, cd_is_eager, cd_is_in_game;
static long long cd_steps, cd_most_steps = 1 << 30, cd_next_check = 1024;
static void cd_globals(void);

__attribute__((constructor)) static void cd_read_order(void) {
    FILE *file = fopen("cd-order.txt", "r");
    double steps = 0; /* Not every C library reads a `long long`. */
    if (!file || fscanf(file, "%d %lf %d %d %d %d", &cd_pick, &steps, &cd_room, &cd_most_items, &cd_flip, &cd_is_eager) != 6)
        cd_exit(1);
    fclose(file);
    cd_most_steps = (long long)steps;
    if (cd_next_check > cd_most_steps) cd_next_check = cd_most_steps;
}

__attribute__((destructor)) static void cd_flush(void) {
    if (cd_used == 0) return;
    cd_room -= cd_used + 5;
    fprintf(stderr, "\n@cd%s%s\n", cd_words, cd_room > 0 ? "" : " !");
    fflush(stderr);
    cd_used = 0;
}

#define CD_WORD(...)                                                                               \
    cd_used += snprintf(cd_words + cd_used, sizeof cd_words - cd_used, __VA_ARGS__);               \
    if (cd_is_eager || cd_used > 1 << 14) cd_flush()

static void cd_word(const char *mark, int statement) {
    if (cd_room > 0) {
        CD_WORD(" %s%d", mark, statement);
    }
}

/* Once the trace is full, gives the counts each time that the steps have doubled. */
static void cd_step(void) {
    if (++cd_steps < cd_next_check) return;
    for (int at = 0; cd_room <= 0 && at < CD_STATEMENTS; at++) {
        CD_WORD(" c%d=%d,%d", at, cd_counts[at], cd_longest[at]);
    }
    if (cd_steps >= cd_most_steps) {
        CD_WORD(" x");
    }
    cd_flush();
    if (cd_steps >= cd_most_steps) cd_exit(1);
    cd_next_check = cd_steps + (cd_room > 0 ? 1024 : cd_steps);
    if (cd_next_check > cd_most_steps) cd_next_check = cd_most_steps;
}

static void cd_at(int statement) {
    cd_counts[statement]++;
    cd_rounds[statement] = 0;
    cd_word("", statement);
    cd_step();
}

static void cd_head(int loop) {
    if (++cd_rounds[loop] > cd_longest[loop]) cd_longest[loop] = cd_rounds[loop];
    cd_word("h", loop);
    cd_step();
}

static int cd_test(int statement, int outcome) {
    outcome ^= --cd_flip == 0;
    cd_word(outcome ? "t" : "f", statement);
    return outcome;
}

/* Arrays are declared far larger than a small board, so the zeros at their ends are left out. */
static void cd_array(const cd_place *place, const char *start, int depth) {
    static char zeros[CD_TEXT];
    if (depth == place->rank) {
        place->write(start, place->size);
        return;
    }
    long stride = place->size;
    for (int inner = depth + 1; inner < place->rank; inner++) stride *= place->lengths[inner];
    int most = depth == 0 && stride <= 32 ? cd_most_items : CD_MOST_CELLS;
    int length = place->lengths[depth] < most ? place->lengths[depth] : most;
    long compared = stride < CD_TEXT ? stride : (long)CD_TEXT;
    while (length > 4 && !__builtin_memcmp(start + (length - 1) * stride, zeros, compared)) length--;
    cd_put('[');
    for (int at = 0; at < length; at++) cd_array(place, start + at * stride, depth + 1);
    cd_put(']');
}

static void cd_set(int statement, int variable) {
    const cd_place *place = &cd_places[variable];
    if (cd_room <= 0 || !place->address) return;
    cd_length = 0;
    cd_array(place, (const char *)place->address, 0);
    cd_text[cd_length] = 0;
    unsigned long long hash = 1;
    for (int at = 0; at < cd_length; at++) hash = hash * 1000003 + cd_text[at];
    if (hash != cd_shown[variable]) {
        cd_shown[variable] = hash;
        CD_WORD(" %d:%d=%s", statement, variable, cd_text);
    }
}

static void cd_scan(int statement) {
    for (int variable = 0; cd_room > 0 && variable < CD_VARIABLES; variable++) cd_set(statement, variable);
}

static void cd_turn(void) {
    cd_is_in_game = 1;
    cd_scan(0);
    cd_word("h", 0);
}

static void cd_leave(void) {
    if (!cd_is_in_game) return;
    cd_is_in_game = 0;
    cd_scan(0);
    cd_word("", 1);
}

static cd_hidden cd_watch(int statement, int variable, const void *address, void (*write)(const void *, int),
                          int size, int rank, int first, int second, int third) {
    cd_hidden hidden = {variable, cd_places[variable]};
    cd_place place = {address, write, size, rank, {first, second, third}};
    cd_places[variable] = place;
    cd_set(statement, variable);
    return hidden;
}

static void cd_forget(cd_hidden *hidden) {
    /* A game may end by leaving the function that holds it. */
    if (cd_is_in_game) cd_set(0, hidden->variable);
    cd_places[hidden->variable] = hidden->place;
}

#define CD_LOCAL(name, ...) cd_hidden name __attribute__((cleanup(cd_forget))) = cd_watch(__VA_ARGS__)
#define CD_COPY(to, from) __builtin_memcpy((void *)to, from, sizeof from)
#define CD_FIRST(item) (const void *)CD_ADDRESS(item), CD_WRITER(item), sizeof(item)
#define CD_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define CD_RANK0(x) CD_FIRST(x), 0, 0, 0, 0
#define CD_RANK1(x) CD_FIRST(x[0]), 1, CD_LENGTH(x), 0, 0
#define CD_RANK2(x) CD_FIRST(x[0][0]), 2, CD_LENGTH(x), CD_LENGTH(x[0]), 0
#define CD_RANK3(x) CD_FIRST(x[0][0][0]), 3, CD_LENGTH(x), CD_LENGTH(x[0]), CD_LENGTH(x[0][0])
