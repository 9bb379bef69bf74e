#include "random/request.hpp"

#include "support/fail.hpp"

namespace lastbit::random {
namespace {

using Values = std::span<const NamedDistribution::Value>;

constexpr TypeSet kUnsigned{Type::u8, Type::u16, Type::u32, Type::u64};
constexpr TypeSet kIntegers = kUnsigned | TypeSet{Type::s8, Type::s16, Type::s32, Type::s64};
constexpr TypeSet kReals{Type::f16, Type::bf16, Type::f32, Type::f64};
constexpr TypeSet kFloating = kReals | TypeSet{Type::c64, Type::c128};

// The types in which a framework has each of its three distributions.
struct Framework {
  std::string_view name;
  TypeSet bits, uniform, normal;
};

// Also encodes the parameters, in the format that the framework takes.
void admit(Request& request, Values values, const Framework& framework, const Format& format) {
  if (!request.is("bits") && !request.is("uniform") && !request.is("normal")) {
    fail("{} is only for the native stream.", request.family->name);
  }
  encode(*request.family, values, info(request.type), format, request.parameters);
  TypeSet types = request.is("uniform") ? framework.uniform : framework.normal;
  if (request.is("bits")) types = framework.bits;
  if (!types.contains(request.type)) {
    fail("the {} stream has no {} in {}: only in {}.", framework.name, request.family->name,
         info(request.type).name, types.names());
  }
}

void check_within(std::uint64_t total, std::uint64_t offset, std::uint64_t count) {
  if (offset > total || count > total - offset) {
    fail("offset {} plus {} elements passes the end of the shape, which has {}.", offset, count,
         total);
  }
}

// For a function that has no parameters.
void take_standard(Request& request, Values values, std::string_view function) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::get<double>(values[i]) == request.family->parameters[i].usual) continue;
    if (request.is("normal")) fail("{} takes no mean or std: its normals are standard.", function);
    fail("{} takes no min or max: its uniforms are in (0, 1].", function);
  }
  request.parameters.clear();
}

// Each of these checks a request against its stream, and completes it.

void complete(Request& request, Values values, const NativeStream& stream) {
  const std::uint64_t count = request.count;
  if (count > 0 && stream.is_exhausted) fail("the stream has given all of its 2^64 elements.");
  if (count > 0 && count - 1 > ~stream.offset) {
    fail("offset {} plus {} elements overflows the stream, which ends at 2^64.", stream.offset,
         count);
  }
  const TypeInfo& type = info(request.type);
  encode(*request.family, values, type, type.working_format(), request.parameters);
}

void complete(Request& request, Values values, const XlaStream& stream) {
  constexpr TypeSet kUniform = kFloating | TypeSet{Type::s32, Type::u32, Type::s64, Type::u64};
  admit(request, values, {"XLA", kUnsigned, kUniform, kFloating}, info(request.type).format);
  check_within(element_count(stream.shape, request.type), stream.offset, request.count);
  if (stream.counter != 0 && !request.is("bits")) {
    fail("a counter is for bits alone: XLA's {} always starts at 0.", request.family->name);
  }
}

void complete(Request& request, Values values, const TorchXlaStream& stream) {
  constexpr TypeSet kDiscrete{Type::s8, Type::u8, Type::s16, Type::s32, Type::s64};
  const TypeInfo& type = info(request.type);
  admit(request, values, {"PyTorch/XLA", kUnsigned, kFloating | kDiscrete, kFloating}, type.format);
  const XlaStream operation = operation_of(stream, request.count);
  check_within(element_count(operation.shape, type.type), stream.offset, request.count);
  if (request.is("uniform") && !type.is_floating()) request.kernel.insert(0, "discrete_");
}

void complete(Request& request, Values values, const JaxStream& stream) {
  const TypeInfo& type = info(request.type);
  admit(request, values, {"JAX", kUnsigned, kReals | kIntegers, kReals}, type.format);
  const std::uint64_t size = stream.size == 0 ? request.count : stream.size;
  check_within(size, stream.offset, request.count);
  if (request.is("normal")) take_standard(request, values, "jax.random.normal");
  const bool is_widened = request.is("uniform") && !type.is_floating() && type.size < 4;
  if (stream.key.is_legacy) check_legacy_size(size, is_widened ? 4 : type.size);
}

void complete(Request& request, Values values, const CurandStream& stream) {
  constexpr TypeSet kWide{Type::f32, Type::f64};
  admit(request, values, {"cuRAND", {Type::u32}, kWide, kWide}, info(request.type).format);
  take_standard(request, values, "cuRAND");
  after(stream, request);
}

void complete(Request& request, Values values, const TorchStream& /*stream*/) {
  const bool is_few = request.is("normal") && request.count < kTorchBlock;
  admit(request, values, {"PyTorch", {Type::u32, Type::u64}, kReals | kIntegers, kReals},
        is_few ? kF64 : info(request.type).format);
  if (is_few) request.kernel.insert(0, "few_");
}

void complete(Request& request, Values values, const PaddleStream& /*stream*/) {
  constexpr TypeSet kUniform = kReals | TypeSet{Type::s32, Type::s64};
  admit(request, values, {"Paddle", {Type::u64}, kUniform, kFloating}, kF32);
  if (request.type == Type::s64) {
    const auto min = std::get<std::int64_t>(values[0]);
    const auto last = std::get<std::int64_t>(values[1]);
    if (min < INT32_MIN || last > INT32_MAX) {
      fail("the range [{}, {}] is too wide: Paddle's bounds fit in s32.", min, last);
    }
  }
  if (info(request.type).kind == Kind::complex) {
    if (std::get<double>(values[1]) != 0) {
      fail("the Paddle streams take no imaginary mean: both parts get the mean.");
    }
    request.parameters.erase(request.parameters.begin() + 1);
  }
}

}  // namespace

Request make_request(std::uint64_t count, Type type, const NamedDistribution& distribution,
                     const AnyStream& stream) {
  const Family& family = family_named(distribution.name);
  Request request{&family, type_for(family, info(type).name), count, kernel_name(family, type), {}};
  std::visit([&](const auto& chosen) { complete(request, distribution.values, chosen); }, stream);
  return request;
}

CurandStream after(const CurandStream& stream, const Request& request) {
  const std::uint64_t count = request.count;
  CurandStream next = stream;
  std::optional<std::uint64_t>& spare = request.type == Type::f64 ? next.spare_f64 : next.spare_f32;
  const bool makes_pairs = request.is("normal") && count > 0;
  const std::uint64_t fresh = count - (makes_pairs && spare ? 1 : 0);
  const std::uint64_t draws = makes_pairs ? fresh - fresh / 2 : count;
  const std::uint64_t words_each = makes_pairs ? size_of(request.type) / 2 : 1;
  if (draws > ~stream.offset / words_each) {
    fail("offset {} plus {} elements overflows the offset, which must stay below 2^64.",
         stream.offset, count);
  }
  next.offset += draws * words_each;
  if (makes_pairs) spare = fresh % 2 == 1 ? std::optional(next.offset - words_each) : std::nullopt;
  return next;
}

}  // namespace lastbit::random
