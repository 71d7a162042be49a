// GCC's header of everything, as far as solutions use it.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace std {
// Some versions of libc++ have a `__gcd` of their own, which takes only unsigned numbers.
#define __gcd gcd_of_gcc
template <class T> constexpr T __gcd(T a, T b) { return b ? __gcd(b, T(a % b)) : a; }
constexpr int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
} // namespace std
