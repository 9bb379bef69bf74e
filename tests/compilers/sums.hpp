// Every member of the accumulator, and the builtins, for a GPU's compiler to take.
#pragma once

#include <lastbit/math.hpp>

template <typename T>
__attribute__((global)) void sums(lastbit::Accumulator<T>* total, T* x, int count) {
  lastbit::Accumulator<T> own;
  own.add(x[0]);
  own.add_product(x[0], x[1]);
  own.add(x, count);
  own.add_products(x, x + 1, count);
  own.merge(total[1]);
  total->atomic_add(own.round());
  total->atomic_add_product(x[0], own.mean(count));
  total->atomic_merge(own);
}

template __attribute__((global)) void sums(lastbit::Accumulator<float>*, float*, int);
template __attribute__((global)) void sums(lastbit::Accumulator<double>*, double*, int);

__attribute__((global)) void builtins(float* x, int* n) {
  x[0] = lastbit::fma(lastbit::remquo(x[0], x[1], n), lastbit::ldexp(x[2], *n), lastbit::pi<float>);
}

#ifndef LBI_NO_HOST_HEADERS
float on_the_host(const float (&x)[40]) { return lastbit::sum(x) + lastbit::dot(x, x); }
#endif
