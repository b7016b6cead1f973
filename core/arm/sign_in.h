#pragma once

#include "core/arm/cloud.h"
#include "core/arm/credential.h"
#include "core/arm/transport.h"

#include <QProcessEnvironment>

#include <memory>

namespace netloom::arm {

/// Whether `text` can name a tenant or subscription. Such text is safe in a URL and on a command line.
bool isAccountId(const QString &text);

/// The application that the AZURE_* variables describe, or else the Azure CLI's user.
/// Null for a loopback endpoint without those variables: a stand-in has no use for the user's own token.
Result<std::shared_ptr<Credential>> chooseCredential(const Cloud &cloud, const QString &subscription,
                                                     const QProcessEnvironment &environment,
                                                     Transport &transport, Clock &clock);

} // namespace netloom::arm
