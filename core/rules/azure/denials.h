#pragma once

#include "core/analysis/security_evaluator.h"
#include "core/rules/remedy.h"

/// Traffic that the rules of a security group stop, and the fix that lets it through.
namespace netloom::rules {

security::Endpoint onlyIPv4(const security::Endpoint &endpoint);

/// The first rule of the design that surely stops some of the traffic. Azure's defaults do not count.
const SecurityRule *firstDenier(const security::Evaluator &evaluator, const security::Traffic &traffic);

/// An allow rule that a group lacks.
struct Opening
{
    QString name;
    security::Direction direction = security::Direction::Inbound;
    security::Traffic traffic;
    QList<security::Entry> deniers; ///< The rules of the design that may stop some of it.

    static Opening of(const QString &name, security::Direction direction, const security::Traffic &traffic,
                      const security::Evaluator &evaluator);
};

/// Adds the rules ahead of their deniers. A denier that would be left with nothing to deny is removed.
Remedy &addOpenings(Remedy &remedy, const SecurityGroup &group, const QList<Opening> &openings);

/// The same for one, which goes last if only Azure's defaults stop its traffic.
Remedy &addOpening(Remedy &remedy, const SecurityGroup &group, const Opening &opening);

} // namespace netloom::rules
