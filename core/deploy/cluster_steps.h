#pragma once

#include "core/arm/client.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// Adds AKS's own order to scheduled steps: identity, grants, cluster, pools, and the reverse for deleting.
void scheduleClusters(const Worksheet &sheet, QList<Step> &steps);

/// The body for a step's PUT. A new cluster's holds its first pool, and a new grant's the principal of its
/// identity, which is read for that.
void completeBody(arm::Client &client, const Step &step, QJsonObject body, QObject *context,
                  const arm::Client::Callback<QJsonObject> &done);

} // namespace netloom::deploy
