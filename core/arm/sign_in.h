#pragma once

#include "core/arm/cloud.h"
#include "core/arm/credential.h"
#include "core/arm/transport.h"

#include <QProcessEnvironment>

#include <memory>

namespace netloom::arm {

/// Whether `text` can name a tenant or subscription. Such text is safe in a URL and on a command line.
bool isAccountId(const QString &text);

/// Whether the AZURE_* variables describe an application to sign in as.
bool namesApplication(const QProcessEnvironment &environment);

/// `cloud`, with the authority that AZURE_AUTHORITY_HOST names if it is set.
Result<Cloud> withAuthorityIn(const QProcessEnvironment &environment, Cloud cloud);

/// The application that the AZURE_* variables describe, or else the Azure CLI's user.
///
/// The user's token goes to Azure's own clouds only. Without those variables a loopback endpoint gets a null
/// credential, as a stand-in needs none, and any other is refused.
Result<std::shared_ptr<Credential>> chooseCredential(const Cloud &cloud, const QString &subscription,
                                                     const QProcessEnvironment &environment,
                                                     Transport &transport, Clock &clock);

} // namespace netloom::arm
