#include "core/analysis/surrounding_elements.h"

#include "core/kinds/keys.h"

namespace netloom {

void Appliance::readFields()
{
    subnet = parentAs<Subnet>();
    privateAddress = address(keys::address);
}

void ExternalRange::readFields()
{
    ranges = Element::ranges(keys::addresses);
}

} // namespace netloom
