#include "core/model/resource.h"

namespace netloom {

void Resource::set(const QString &key, const Value &value)
{
    if (value.isSet())
        values.insert(key, value);
    else
        values.remove(key);
}

} // namespace netloom
