#pragma once

#include "core/analysis/azure_elements.h"

namespace netloom {

struct Appliance final : Element
{
    const Subnet *subnet = nullptr;
    Reading<net::Address> privateAddress;

    void readFields() override;
};

struct ExternalRange final : Element
{
    QList<Range> ranges;

    void readFields() override;
};

} // namespace netloom
