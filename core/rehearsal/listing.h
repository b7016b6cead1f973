#pragma once

#include "core/rehearsal/call.h"

namespace netloom::rehearsal {

/// The page of `members` that the call asks for, each as `show` gives it.
Reply pageOf(const Call &call, const QList<Stored> &members,
             const std::function<QJsonObject(const Stored &)> &show);

/// Lists groups, the resources of one type, or resources of any type.
Reply list(const Call &call);

} // namespace netloom::rehearsal
