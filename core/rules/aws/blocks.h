#pragma once

#include "core/net/prefix.h"

#include <QList>
#include <QString>

/// The blocks that AWS takes for a VPC and its subnets.
namespace netloom::rules {

bool isLegalAwsSubnet(const net::Prefix &prefix);

/// Why AWS refuses the block beside those that come before it in a VPC. Empty if it does not.
QString faultOfVpcBlock(const net::Prefix &block, const QList<net::Prefix> &earlier);

} // namespace netloom::rules
