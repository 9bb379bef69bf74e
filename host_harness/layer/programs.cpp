#include "layer/programs.hpp"

#include <map>
#include <utility>

#include "support/locked.hpp"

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
  std::map<cl_program, Record> records;
  std::map<cl_program, cl_program> owners;  // Of the stand-ins.

  // Null if the program has none.
  Record* record(cl_program handle) {
    const auto found = records.find(handle);
    return found == records.end() ? nullptr : &found->second;
  }

  // Returns `actual` if it was a stand-in.
  cl_program forget_stand_in(cl_program actual) {
    return owners.erase(actual) != 0 ? actual : nullptr;
  }
};

}  // namespace

void add(cl_program handle, Program program, std::string text_hash) {
  if (handle == nullptr) return;
  Record record{.program = std::make_shared<const Program>(std::move(program)),
                .actual = {handle, std::move(text_hash)}};
  Locked<Table>()->records.insert_or_assign(handle, std::move(record));
}

void hold(cl_program handle, Holder holder) {
  const Locked<Table> table;
  Record* record = table->record(handle);
  if (record == nullptr) return;
  ++record->holds;
  if (holder == Holder::kernel) ++record->kernel_holds;
}

cl_program drop(cl_program handle, Holder holder) {
  const Locked<Table> table;
  Record* record = table->record(handle);
  if (record == nullptr) return nullptr;
  if (holder == Holder::kernel) --record->kernel_holds;
  if (--record->holds != 0) return nullptr;
  return table->forget_stand_in(table->records.extract(handle).mapped().actual.handle);
}

bool has_kernels(cl_program handle) {
  const Locked<Table> table;
  const Record* record = table->record(handle);
  return record != nullptr && record->kernel_holds != 0;
}

Actual actual(cl_program handle) {
  const Locked<Table> table;
  const Record* record = table->record(handle);
  return record != nullptr ? record->actual : Actual{handle};
}

bool is_known(cl_program actual) {
  const Locked<Table> table;
  return table->records.contains(actual) || table->owners.contains(actual);
}

cl_program owner(cl_program actual) {
  const Locked<Table> table;
  return table->owners.contains(actual) ? table->owners.at(actual) : actual;
}

cl_program set_stand_in(cl_program handle, Actual stand_in) {
  const Locked<Table> table;
  Record* record = table->record(handle);
  if (record == nullptr) return nullptr;
  table->owners[stand_in.handle] = handle;
  return table->forget_stand_in(std::exchange(record->actual, std::move(stand_in)).handle);
}

void spend(cl_program handle) {
  const Locked<Table> table;
  if (Record* record = table->record(handle)) record->actual.text_hash.clear();
}

std::shared_ptr<const Program> find(cl_program handle) {
  const Locked<Table> table;
  const Record* record = table->record(handle);
  return record != nullptr ? record->program : nullptr;
}

void set_build(cl_program handle, cl_device_id device, const Build& build) {
  const Locked<Table> table;
  if (Record* record = table->record(handle)) record->builds[device] = build;
}

std::optional<Build> build(cl_program handle, cl_device_id device) {
  const Locked<Table> table;
  const Record* record = table->record(handle);
  if (record == nullptr || !record->builds.contains(device)) return {};
  return record->builds.at(device);
}

Findings findings(cl_program handle, cl_device_id device) {
  if (const std::optional<Build> built = build(handle, device)) return built->findings;
  const std::shared_ptr<const Program> program = find(handle);
  return program ? program->findings : Findings{};
}

bool has_replaced(cl_program handle, std::string_view name) {
  const Locked<Table> table;
  const Record* record = table->record(handle);
  const auto has_it = [&](const auto& build) {
    return build.second.findings.replaced.contains(name);
  };
  return record != nullptr && (record->program->findings.replaced.contains(name) ||
                               std::ranges::any_of(record->builds, has_it));
}

}  // namespace lastbit::layer::programs
