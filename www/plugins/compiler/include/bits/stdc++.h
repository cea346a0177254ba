// What GCC's header of this name gives, which libc++ lacks.
#pragma once

#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <algorithm>
#include <array>
#include <atomic>
#include <bitset>
#include <chrono>
#include <complex>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <new>
#include <numeric>
#include <ostream>
#include <queue>
#include <random>
#include <ratio>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>

#if __cplusplus > 201402L
#include <any>
#include <bit>
#include <charconv>
#include <compare>
#include <concepts>
#include <numbers>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>
#include <variant>
#endif

// GCC's helpers, which contest code uses freely.
namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }
}
