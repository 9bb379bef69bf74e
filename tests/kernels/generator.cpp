// Each piece of a kernel is made as its text and, beside that, a function that does the same.
//
// The kernels negate nothing themselves, and multiply by no negative constant. Intel's CPU runtime
// loses such a value at a barrier with or without lastbit: docs/evidence/runtimes.md.
#include "kernels/generator.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "families/draws.hpp"
#include "kernels/operations.hpp"

namespace lastbit::testing {
namespace {

constexpr int kRow = 16;  // A work-item has a row of the buffer for each input and each result.
constexpr int kInputs = 3;
constexpr std::array kWidths{1, 2, 3, 4, 8, 16};

struct Item {
  int id;
  std::vector<Lanes> variables = {};
  std::vector<Lanes> rows = {};
};
using Group = std::vector<Item>;

struct Expression {
  std::string text;
  std::function<Lanes(const Item&)> value;
};

struct Statement {
  std::string text = {};
  std::function<void(Group&)> run = [](Group&) {};
};

Statement operator+(const Statement& first, const Statement& second) {
  return {first.text + second.text, [first = first.run, second = second.run](Group& group) {
            first(group);
            second(group);
          }};
}

Statement in_each(const std::string& text, const std::function<void(Item&)>& run) {
  return {text, [run](Group& group) { std::ranges::for_each(group, run); }};
}

std::string suffix(int width) { return width == 1 ? "" : std::to_string(width); }

int small_int(const Item& item) { return item.id % 7 - 3; }

// The operation on all lanes. A second result is added to the first.
Lanes evaluate(const Definition& operation, const Format& format, const std::vector<Lanes>& values,
               int width, int n) {
  const auto round = [&](double value) { return format.decode(format.encode(value)); };
  const auto lanes = [&](std::size_t index, int lane) {
    const Lanes& all = values[std::min(index, values.size() - 1)];
    return operation.is_geometric ? all : Lanes{all[lane % all.size()]};
  };
  Lanes results;
  for (int lane = 0; lane < width; ++lane) {
    Lanes got = operation.value(format, {lanes(0, lane), lanes(1, lane), lanes(2, lane), n});
    if (operation.is_geometric) {
      got.resize(width, got[0]);
      return got;
    }
    results.push_back(got.size() == 1 ? round(got[0]) : round(got[0] + round(got[1])));
  }
  return results;
}

// NOLINTBEGIN(misc-no-recursion): an expression holds expressions, to a fixed depth.
class Generator {
 public:
  Generator(std::uint64_t seed, const Format& format, std::string name)
      : draws_(seed),
        format_(format),
        name_(std::move(name)),
        scalar_(std::array{"half", "float", "double"}.at(format.width / 32)) {}

  Kernel random(bool has_barriers) && {
    Statement body;
    for (int i = 0; i < kInputs; ++i) body = body + load(narrow_width(), i);
    for (int count = draws_.between(1, 3); count > 0; --count) {
      body = body + statement(has_barriers, true);
    }
    for (std::size_t i = 0; i < widths_.size(); ++i) body = body + store(variable(i), new_row());
    return finish(body);
  }

  // The first call's result and its inputs' place are both overwritten before the barrier.
  Kernel across_barriers(const Definition& operation) && {
    Statement before;
    Statement looped;
    for (const int width : kWidths) {
      if (!has_form(operation, format_, width)) continue;
      std::vector<Expression> inputs;
      for (int i = 0; i < kInputs; ++i) {
        before = before + load(width, i);
        inputs.push_back(variable(widths_.size() - 1));
      }
      if (operation.name == "copysign") inputs[1] = literal(-1, width);
      const Expression result = call(operation, width, inputs);
      before = before + declare(result, width);
      looped = looped + store(variable(widths_.size() - 1), new_row()) + store(result, new_row());
    }
    return finish(before + store(literal(1, kRow), 0) + barrier() + loop(looped + barrier()));
  }

 private:
  [[nodiscard]] std::string type(int width) const { return scalar_ + suffix(width); }
  [[nodiscard]] double round(double value) const { return format_.decode(format_.encode(value)); }
  int new_row() { return rows_++; }
  int narrow_width() { return kWidths.at(draws_.below(draws_.below(4) == 0 ? 6 : 2)); }

  [[nodiscard]] Expression literal(double value, int width) const {
    return {fmt::format("(({})({:a}f))", type(width), value),
            [=](const Item&) { return Lanes(width, value); }};
  }

  static Expression variable(std::size_t index) {
    return {fmt::format("v{}", index), [=](const Item& item) { return item.variables[index]; }};
  }

  // A variable of this width, or one lane of any in all lanes.
  Expression leaf(int width) {
    const std::size_t index = draws_.below(widths_.size());
    if (widths_[index] == width) return variable(index);
    const std::size_t lane = draws_.below(widths_[index]);
    return {fmt::format("(({})v{}{})", type(width), index,
                        widths_[index] == 1 ? "" : fmt::format(".s{:x}", lane)),
            [=](const Item& item) { return Lanes(width, item.variables[index][lane]); }};
  }

  Expression expression(int width, int depth) {
    const std::size_t kind = draws_.below(8);
    if (depth == 0 || kind == 0) return leaf(width);
    if (kind <= 2) return arithmetic(width, depth);
    const Definition* operation = nullptr;
    while (operation == nullptr || !has_form(*operation, format_, width)) {
      operation = &operations()[draws_.below(operations().size())];
    }
    constexpr std::array kLiterals{-1.0, 0.0, 1.0, 2.0, -0.5, 10.0};
    const std::size_t varying = draws_.below(
        std::ranges::count_if(operation->takes, [](char name) { return name >= 'w'; }));
    std::vector<Expression> inputs;
    for (std::size_t i = 0; i < kInputs; ++i) {
      const bool is_scalar = i < operation->takes.size() && draws_.flip() &&
                             operation->scalars == std::string(1, operation->takes[i]);
      if (i != varying && draws_.below(3) == 0) {
        inputs.push_back(literal(kLiterals.at(draws_.below(kLiterals.size())), width));
      } else {
        // The sign of a NaN is not defined, and no variable holds one.
        const bool is_deep = i == varying && operation->name != "copysign";
        inputs.push_back(expression(is_scalar ? 1 : width, is_deep ? depth - 1 : 0));
      }
    }
    return call(*operation, width, inputs);
  }

  // In double, each is rounded once. A narrower result is rounded twice, which changes none.
  Expression arithmetic(int width, int depth) {
    const char sign = std::string_view("+-*/")[draws_.below(4)];
    const Expression a = expression(width, depth - 1);
    const Expression b = draws_.below(4) == 0 ? literal(3, width) : leaf(width);
    const auto value = [sign, a = a.value, b = b.value, f = format_](const Item& item) {
      Lanes lanes = a(item);
      std::ranges::transform(lanes, b(item), lanes.begin(), [&](double x, double y) {
        const std::array results{x + y, x - y, x * y, x / y};
        return f.decode(f.encode(results.at(std::string_view("+-*/").find(sign))));
      });
      return lanes;
    };
    const std::string text = fmt::format("({} {} {})", a.text, sign, b.text);
    return {format_ == kF16 ? fmt::format("(({}){})", type(width), text) : text, value};
  }

  Expression call(const Definition& operation, int width, const std::vector<Expression>& inputs) {
    const std::string n = suffix(width);
    std::vector<std::string> arguments;
    std::string second;
    for (const char name : operation.takes) {
      if (name >= 'x') arguments.push_back(inputs[name - 'x'].text);
      if (name == 'n') arguments.push_back(fmt::format("(int{})(id % 7 - 3)", n));
      if (name == 'w') arguments.push_back(fmt::format("({}{})id", word(), n));
      if (name == 'f' || name == 'i') second = (name == 'f' ? scalar_ : "int") + n;
    }
    std::string callee = fmt::format(fmt::runtime(operation.name), n);
    if (!second.empty()) callee = helper(callee, width, arguments.size(), second);
    const std::string text = fmt::format("{}({})", callee, fmt::join(arguments, ", "));
    const auto value = [&operation, inputs, width, f = format_](const Item& item) {
      std::vector<Lanes> values;
      for (std::size_t i = 0; i < std::min(operation.takes.size(), inputs.size()); ++i) {
        values.push_back(inputs[i].value(item));
      }
      return evaluate(operation, f, values, width, small_int(item));
    };
    return {fmt::format(fmt::runtime(operation.gives_int ? "convert_{}({})" : "(({}){})"),
                        type(width), text),
            value};
  }

  [[nodiscard]] const char* word() const {
    return std::array{"ushort", "uint", "ulong"}.at(format_.width / 32);
  }

  // A function that adds the two results of `callee`.
  std::string helper(const std::string& callee, int width, std::size_t count,
                     const std::string& second) {
    std::string name = fmt::format("{}_helper{}", name_, helpers_.size());
    helpers_ += fmt::format(
        "{0} {1}({0} x{2}) {{ {3} second; {0} first = {4}(x{5}, &second); "
        "return first + convert_{0}(second); }}\n",
        type(width), name, count == 2 ? fmt::format(", {} y", type(width)) : "", second, callee,
        count == 2 ? ", y" : "");
    return name;
  }

  Statement declare(const Expression& first, int width) {
    widths_.push_back(width);
    return in_each(fmt::format("  {} v{} = {};\n", type(width), widths_.size() - 1, first.text),
                   [first](Item& item) { item.variables.push_back(first.value(item)); });
  }

  Statement load(int width, int row) {
    const std::string text = width == 1 ? fmt::format("own[{}]", row * kRow)
                                        : fmt::format("vload{}(0, own + {})", width, row * kRow);
    const auto value = [=](const Item& item) {
      return Lanes(item.rows[row].begin(), item.rows[row].begin() + width);
    };
    return declare({text, value}, width);
  }

  static Statement store(const Expression& value, int row) {
    return in_each(fmt::format("  put({}, own + {});\n", value.text, row * kRow), [=](Item& item) {
      std::ranges::copy(value.value(item), item.rows[row].begin());
    });
  }

  // The result is kept in a row. The variable takes it if that leaves the next step something to
  // do.
  Statement assign() {
    const std::size_t index = draws_.below(widths_.size());
    const Expression value = expression(widths_[index], 2);
    const int row = draws_.below(4) == 0 ? static_cast<int>(draws_.below(kInputs)) : new_row();
    return in_each(fmt::format("  {{ {0} r = {1}; put(r, own + {2}); v{3} = fabs(r) < ({0})64 ? r "
                               ": v{3}; }}\n",
                               type(widths_[index]), value.text, row * kRow, index),
                   [=](Item& item) {
                     const Lanes result = value.value(item);
                     std::ranges::copy(result, item.rows[row].begin());
                     for (std::size_t i = 0; i < result.size(); ++i) {
                       if (std::abs(result[i]) < 64) item.variables[index][i] = result[i];
                     }
                   });
  }

  static Statement barrier() {
    return {"  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);\n"};
  }

  // Each work-item takes a variable from another.
  Statement exchange() {
    const std::size_t index = draws_.below(widths_.size());
    const std::size_t step = 1 + draws_.below(kWorkItems - 1);
    const std::string tile = fmt::format("((local {}*)tile)", type(widths_[index]));
    const auto run = [=](Group& group) {
      const Group before = group;
      for (Item& item : group) {
        item.variables[index] = before[(item.id + step) % kWorkItems].variables[index];
      }
    };
    return Statement{fmt::format("  {0}[id] = v{1};\n{2}  v{1} = {0}[(id + {3}) % {4}];\n", tile,
                                 index, barrier().text, step, kWorkItems),
                     run} +
           barrier();
  }

  static Statement loop(const Statement& body) {
    return {fmt::format("  for (int j = 0; j < rounds; ++j) {{\n{}  }}\n", body.text),
            [body](Group& group) {
              for (int j = 0; j < kRounds; ++j) body.run(group);
            }};
  }

  Statement branch() {
    const int modulus = draws_.between(2, 5);
    const Statement body = assign();
    return in_each(fmt::format("  if (id % {} != 0)\n  {}", modulus, body.text), [=](Item& item) {
      Group alone{item};
      if (item.id % modulus != 0) body.run(alone);
      item = alone[0];
    });
  }

  Statement statement(bool has_barriers, bool may_loop) {
    const std::size_t kind = draws_.below(has_barriers ? 8 : 4);
    if (kind == 0) return branch();
    if (kind == 4) return exchange();
    const Statement step = assign() + (kind > 4 ? barrier() : Statement());
    return may_loop && kind % 2 == 1 ? loop(step + statement(has_barriers, false)) : step;
  }

  Kernel finish(const Statement& body) {
    Group group;
    for (int id = 0; id < kWorkItems; ++id) {
      group.push_back({id, {}, std::vector(rows_, Lanes(kRow))});
      for (int i = 0; i < kInputs * kRow; ++i) group.back().rows[i / kRow][i % kRow] = input();
    }
    const auto buffer = [&] {
      Lanes all;
      for (const Item& item : group) {
        for (const Lanes& row : item.rows) all.insert(all.end(), row.begin(), row.end());
      }
      return all;
    };
    const Lanes before = buffer();
    body.run(group);
    return {name_,
            fmt::format("{0}kernel void {1}(global {2}* values, int rounds) {{\n"
                        "  local {2}16 tile[{3}];\n  const int id = get_global_id(0);\n"
                        "  global {2}* own = values + {4} * id;\n{5}}}\n",
                        helpers_, name_, scalar_, kWorkItems, rows_ * kRow, body.text),
            format_, before, buffer()};
  }

  // Mostly everyday values. The large ones take the rare paths, and are beyond an integer's range.
  double input() {
    const double everyday = draws_.uniform(-1, 2);
    const std::size_t kind = draws_.below(16);
    if (kind == 0) return round(std::ldexp(everyday, draws_.between(8, 70)));
    return round(kind == 1 ? std::round(everyday * 8) / 2 : everyday * (kind < 6 ? 5 : 1));
  }

  Draws draws_;
  Format format_;
  std::string name_;
  std::string scalar_;
  std::string helpers_;
  std::vector<int> widths_;  // Of the variables.
  int rows_ = kInputs;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Kernel random_kernel(std::uint64_t seed, const std::vector<Format>& formats, bool has_barriers) {
  // The seed's own type where the device has it, so that devices run the same kernels.
  const Format wanted = std::array{kF32, kF64, kF32, kF32, kF64, kF32, kF16}.at(seed % 7);
  const Format format = std::ranges::count(formats, wanted) != 0 ? wanted : kF32;
  return Generator(seed, format, fmt::format("seed_{}", seed)).random(has_barriers);
}

Kernel barrier_kernel(std::size_t operation, const Format& format) {
  return Generator(operation, format, fmt::format("operation_{}_{}", operation, format.name))
      .across_barriers(operations()[operation]);
}

}  // namespace lastbit::testing
