#pragma once

#include "core/model/resource.h"

namespace netloom::formats {

/// One ASO object as a resource, with its owner and references still as names.
struct AsoReading
{
    struct FieldLines
    {
        QString key;
        int line = 0;
        QList<int> itemLines;
    };

    Resource resource;
    int line = 0;
    QList<FieldLines> fieldLines;
};

AsoReading readAsoObject(const Kind &kind, const yaml::Node &object);

/// Reads an item of a ManagedCluster's `agentPoolProfiles`.
AsoReading readInlinePool(const yaml::Node &profile);

} // namespace netloom::formats
