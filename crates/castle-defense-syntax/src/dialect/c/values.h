/* Turns a C or C++ value into text: a number, a list in brackets, or `_` for anything else.
   It includes next to nothing, since a header's names may clash with the program's globals. */
#include <stdio.h>

enum { CD_MOST_CELLS = 18, CD_TEXT = 1 << 13 };
static char cd_text[CD_TEXT];
static int cd_length, cd_most_items;

static void cd_put(char mark) {
    if (cd_length < CD_TEXT - 1) cd_text[cd_length++] = mark;
}

static void cd_number(long long number) {
    if (number > 999999 || number < -999999) number = 999999;
    if (number < 0) cd_put('-'), number = -number;
    if (number > 9) cd_number(number / 10);
    cd_put((char)('0' + number % 10));
}

static void cd_character(char mark) { cd_number(mark >= '0' && mark <= '9' ? mark - '0' : mark); }

#ifdef __cplusplus
namespace cd {
/* Of the overloads that suit a type, the one with the highest rank is chosen. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <int> void get();
template <class T> void item(const T &value);

template <class T> void show(const T &, Rank<0>) { cd_put('_'); }

template <class T> auto show(const T &value, Rank<1>) -> decltype(void(1LL << value), void(+value)) {
    cd_number((long long)value);
}

template <class T> struct Character {};
template <> struct Character<char> { using Yes = void; };
template <class T> typename Character<T>::Yes show(const T &value, Rank<2>) { cd_character(value); }

template <class Iterator> void items(Iterator at, Iterator end) {
    cd_put('[');
    for (int count = 0; at != end && count < cd_most_items; ++at, ++count) item(*at);
    cd_put(']');
}

/* Many MinGWs are older than GCC 7, and have neither `if constexpr` nor `__builtin_addressof`. */
template <class T> const T *address(const T &value) {
    return (const T *)&reinterpret_cast<const volatile char &>(value);
}
template <int> struct Index {};
template <int N, class T> void parts(const T &, Index<N>, Index<N>) {}
template <int I, int N, class T> void parts(const T &value, Index<I>, Index<N> end) {
    item(get<I>(value)), parts(value, Index<I + 1>(), end);
}

/* A pair or a tuple. */
template <template <class...> class T, class... Parts>
auto show(const T<Parts...> &value, Rank<3>) -> decltype(void(get<0>(value))) {
    cd_put('['), parts(value, Index<0>(), Index<sizeof...(Parts)>()), cd_put(']');
}

template <class T> auto show(const T &value, Rank<4>) -> decltype(void(value.begin() != value.end())) {
    items(value.begin(), value.end());
}

template <class T, decltype(sizeof 0) N> void show(const T (&value)[N], Rank<5>) {
    items(value + 0, value + N);
}

/* A queue or a stack, whose container is a protected member. */
template <class T, class Inner = typename T::container_type>
auto show(const T &value, Rank<6>) -> decltype(void(value.empty())) {
    struct Open : T {
        static const Inner &inner(const T &outer) { return outer.*&Open::c; }
    };
    items(Open::inner(value).begin(), Open::inner(value).end());
}

template <class T> auto show(const T &value, Rank<7>) -> decltype(value.cd_fields()) {
    cd_put('['), value.cd_fields(), cd_put(']');
}

template <class T> void item(const T &value) {
    show(value, Rank<7>());
    cd_put(',');
}

template <class T> void at(const void *address, int) { item(*(const T *)address); }
template <class T> auto writer(const T *) { return &at<T>; }
} // namespace cd

template <class T> void cd_item(const T &value) { cd::item(value); }
#define CD_WRITER(item) cd::writer(cd::address(item))
#define CD_ADDRESS(item) cd::address(item)
#else
static void cd_integer(const void *address, int size) {
    if (size == 1) cd_character(*(const char *)address);
    else if (size == 2) cd_number(*(const short *)address);
    else cd_number(size == 4 ? *(const int *)address : *(const long long *)address);
    cd_put(',');
}

/* A struct is taken for a row of `int`s, which it nearly always is. */
static void cd_struct(const void *address, int size) {
    cd_put('[');
    for (int at = 0; at < size / 4 && at < CD_MOST_CELLS; at++) cd_integer((const int *)address + at, 4);
    cd_put(']');
    cd_put(',');
}

enum { CD_STRUCT_CLASS = 12 };
#define CD_WRITER(item) (__builtin_classify_type(item) == CD_STRUCT_CLASS ? cd_struct : cd_integer)
#define CD_ADDRESS(item) &(item)
#endif
