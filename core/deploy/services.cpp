#include "core/deploy/services.h"

#include "core/account/account.h"

namespace netloom::deploy {

std::shared_ptr<account::Account> accountOf(const Services &services)
{
    if (services.account)
        return services.account;
    return std::make_shared<account::Account>(
        account::Surroundings{services.transport, services.clock, services.environment});
}

} // namespace netloom::deploy
