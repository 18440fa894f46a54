// The one way to write how a body is getting on. tools/check_imports.py lets only motion's own
// source files include this, and the file that saves it.
#pragma once

#include "motion/mover.hpp"

namespace denizen::motion {

struct Owner {
  static Errand& errand_of(Mover& mover) { return mover.errand_; }
  static const Errand& errand_of(const Mover& mover) { return mover.errand_; }
};

inline Errand& errand_of(Mover& mover) { return Owner::errand_of(mover); }
inline const Errand& errand_of(const Mover& mover) { return Owner::errand_of(mover); }

}  // namespace denizen::motion
