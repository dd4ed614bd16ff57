#pragma once

#include "isa/target.h"
#include "translate/effects.h"

namespace hipintrin::sim {

/// What a wave has in flight: loads that it has not waited for, and results that are too fresh for
/// some consumers. This depends only on the path that the wave took, so each transition is worked
/// out once and remembered.
class Pipeline {
public:
  /// Issues an instruction. Returns what is wrong with doing so now, or "". `may_replay` is whether
  /// the code must withstand XNACK.
  std::string issue(const Target& target, const Effects& next, bool may_replay);

  /// A flat load enters both the vector and the LDS queue, but its result comes only through those
  /// that its addresses lead to. This drops the latest load from the others.
  Pipeline bypassing(u8 queues) const;

  bool operator==(const Pipeline&) const = default;

private:
  struct Load {
    const Effects* producer;
    Queue queue;
    u8 younger; ///< Operations that entered the queue after it.
    bool operator==(const Load&) const = default;
  };
  struct Result {
    const Effects* producer;
    u8 age;             ///< Wait states on gfx9; VALU instructions on RDNA.
    u8 transcendentals; ///< Issued since.
    bool operator==(const Result&) const = default;
  };

  std::string check_loads(const Effects& next) const;
  std::string check_results(const Target& target, const Effects& next) const;
  std::string check_clause(const Effects& next) const;
  bool continues_clause(const Effects& next) const;
  void advance_clause(const Effects& next);
  void advance_loads(const Target& target, const Effects& next);
  void advance_results(const Target& target, const Effects& next);

  std::vector<Load> loads_;
  std::vector<Result> results_;
  std::vector<const Effects*> clause_; ///< The latest unbroken run of one kind of memory access.
};

} // namespace hipintrin::sim
