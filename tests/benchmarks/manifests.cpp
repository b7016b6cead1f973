#include "tests/benchmarks/manifests.h"

#include "core/formats/source.h"
#include "core/operations/exporting.h"

namespace netloom::benchmarks {

Result<QByteArray> asManifests(const QByteArray &design)
{
    const auto source = formats::read({{"estate.yaml", design}});
    if (!source)
        return source.error();
    const Result<formats::Export> exported =
        operations::exportDesign(operations::analyse((*source)->design()), {.target = "aso"});
    if (!exported)
        return exported.error();
    return exported->text;
}

} // namespace netloom::benchmarks
