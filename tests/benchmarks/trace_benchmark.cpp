#include "core/formats/source.h"
#include "core/rules/rule.h"
#include "core/trace/tracer.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/estate.h"

#include <QElapsedTimer>

#include <algorithm>

namespace netloom::benchmarks {
namespace {

template<typename Work>
double medianMillisecondsOf(Work work)
{
    QList<double> times;
    for (int run = 0; run < 31; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times << double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Result<Network> networkIn(const QByteArray &text)
{
    const auto source = formats::read({{"estate.yaml", text}});
    if (!source)
        return source.error();
    return resolve((*source)->design());
}

double millisecondsOfFlowRules(const Network &network)
{
    const QList<rules::Rule> flowRules = rules::bastionTrafficRules() + rules::internetTrafficRules()
                                         + rules::clusterTrafficRules() + rules::expectationRules();
    return medianMillisecondsOf([&] {
        rules::Report report(network, {});
        for (const rules::Rule &rule : flowRules) {
            for (const rules::Check &check : rule.checks)
                check.run(report);
        }
    });
}

/// The estate with a last rule in each security group that denies all that is not allowed by name.
QByteArray hardened(QByteArray estate)
{
    return estate.replace("        rules:\n",
                          "        rules:\n"
                          "          - {name: inside, priority: 300, source: VirtualNetwork}\n"
                          "          - {name: pods, priority: 310, source: 100.64.0.0/16}\n"
                          "          - {name: probes, priority: 320, source: AzureLoadBalancer}\n"
                          "          - {name: rest, priority: 4000, access: Deny}\n");
}

} // namespace

Figures measureTrace()
{
    const QByteArray estate = estateOfSize(1000);
    const Result<Network> network = networkIn(estate);
    const Result<Network> strict = networkIn(hardened(estate));
    if (!network || !strict)
        return (network ? strict : network).error();
    const Result<trace::End> from = trace::parseEnd(*network, "pods/spoke1");
    const Result<trace::End> to = trace::parseEnd(*network, "subnet/spoke80/nodes");
    if (!from || !to)
        return (from ? to : from).error();

    const double oneTrace = medianMillisecondsOf(
        [&] { trace::Tracer(*network).trace({*from, *to, trace::Protocol::Tcp, {443, 443}}); });
    const QList<const Subnet *> subnets = network->all<Subnet>();
    trace::Tracer tracer(*network);
    const double oneRow = medianMillisecondsOf([&] {
        for (const Subnet *subnet : subnets)
            tracer.passage(*subnets.constLast()->vnet->subnets.constFirst(), *subnet);
    });
    return QList<Figure>{
        {"1,000 resources: one trace through the hub, from cold", oneTrace, "ms", 0.12, 1},
        {"1,000 resources: one cell of the matrix", oneRow / double(subnets.size()), "ms", 0.04},
        {"1,000 resources: the cluster and bastion flows", millisecondsOfFlowRules(*network), "ms", 0.08, 2},
        {"The same with a deny-all rule in each spoke", millisecondsOfFlowRules(*strict), "ms", 0.9},
    };
}

} // namespace netloom::benchmarks
