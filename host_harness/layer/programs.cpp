#include "layer/programs.hpp"

#include <map>
#include <mutex>
#include <utility>

namespace lastbit::layer::programs {
namespace {

struct Record {
  std::shared_ptr<const Program> program;
  Actual actual;
  std::map<cl_device_id, Build> builds = {};
  std::size_t holds = 1;
  std::size_t kernel_holds = 0;  // Among those.
};

struct Table {
  std::mutex mutex;
  std::map<cl_program, Record> records;
  std::map<cl_program, cl_program> owners;  // Of the stand-ins.
};

Table& table() {
  // Never destroyed: programs call OpenCL from their own static destructors.
  static Table& table = *new Table;
  return table;
}

// Calls `use` on the program's record, if it has one, under the lock.
template <typename Use>
void with_record(cl_program handle, Use use) {
  const std::scoped_lock lock(table().mutex);
  if (const auto found = table().records.find(handle); found != table().records.end()) {
    use(found->second);
  }
}

// Under the lock. Returns `actual` if it was a stand-in.
cl_program forget_stand_in(cl_program actual) {
  return table().owners.erase(actual) != 0 ? actual : nullptr;
}

}  // namespace

void add(cl_program handle, Program program, std::string text_hash) {
  if (handle == nullptr) return;
  Record record{.program = std::make_shared<const Program>(std::move(program)),
                .actual = {handle, std::move(text_hash)}};
  const std::scoped_lock lock(table().mutex);
  table().records.insert_or_assign(handle, std::move(record));
}

void hold(cl_program handle, Holder holder) {
  with_record(handle, [&](Record& record) {
    ++record.holds;
    if (holder == Holder::kernel) ++record.kernel_holds;
  });
}

cl_program drop(cl_program handle, Holder holder) {
  cl_program stand_in = nullptr;
  with_record(handle, [&](Record& record) {
    if (holder == Holder::kernel) --record.kernel_holds;
    if (--record.holds != 0) return;
    stand_in = forget_stand_in(record.actual.handle);
    table().records.erase(handle);
  });
  return stand_in;
}

bool has_kernels(cl_program handle) {
  bool has = false;
  with_record(handle, [&](const Record& record) { has = record.kernel_holds != 0; });
  return has;
}

Actual actual(cl_program handle) {
  Actual found{handle};
  with_record(handle, [&](const Record& record) { found = record.actual; });
  return found;
}

cl_program owner(cl_program actual) {
  const std::scoped_lock lock(table().mutex);
  const auto found = table().owners.find(actual);
  return found == table().owners.end() ? actual : found->second;
}

cl_program set_stand_in(cl_program handle, Actual stand_in) {
  cl_program old = nullptr;
  with_record(handle, [&](Record& record) {
    table().owners[stand_in.handle] = handle;
    old = forget_stand_in(std::exchange(record.actual, std::move(stand_in)).handle);
  });
  return old;
}

void spend(cl_program handle) {
  with_record(handle, [](Record& record) { record.actual.text_hash.clear(); });
}

std::shared_ptr<const Program> find(cl_program handle) {
  std::shared_ptr<const Program> program;
  with_record(handle, [&](const Record& record) { program = record.program; });
  return program;
}

void set_build(cl_program handle, cl_device_id device, const Build& build) {
  with_record(handle, [&](Record& record) { record.builds[device] = build; });
}

std::optional<Build> build(cl_program handle, cl_device_id device) {
  std::optional<Build> build;
  with_record(handle, [&](const Record& record) {
    if (record.builds.contains(device)) build = record.builds.at(device);
  });
  return build;
}

Findings findings(cl_program handle, cl_device_id device) {
  if (const std::optional<Build> built = build(handle, device)) return built->findings;
  const std::shared_ptr<const Program> program = find(handle);
  return program ? program->findings : Findings{};
}

}  // namespace lastbit::layer::programs
