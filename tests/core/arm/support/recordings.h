#pragma once

#include "core/rehearsal/message.h"

namespace netloom::testing {

struct Exchange
{
    rehearsal::Request request;
    rehearsal::Reply reply;
};

/// Recorded Azure traffic, with `server` in the place of Azure's host. For conformance tests only.
QList<Exchange> recording(const QString &fileName, const QUrl &server);

} // namespace netloom::testing
