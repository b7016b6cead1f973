#pragma once

#include "core/rehearsal/server.h"

namespace netloom::rehearsal {

/// "~" stands for the network provider in one group, and "^" for that group.
QByteArray spelledOut(QByteArray text);

/// Takes "METHOD path properties". What follows " | " goes beside the properties.
Request requestOf(const QByteArray &line, const Headers &headers = {});
Reply call(Server &server, const QByteArray &line, const Headers &headers = {});

QJsonValue bodyOf(const Reply &reply);
QString codeOf(const Reply &reply);

QByteArray vnet(const QByteArray &name, const QByteArray &prefix);

/// In the vnet "a".
QByteArray subnet(const QByteArray &name, const QByteArray &prefix, const QByteArray &more = {});

/// A group with two vnets, a table and a security group, on a clock that the test moves.
struct Estate
{
    Estate();

    /// Lets each call finish, and gives the first refusal or the last reply.
    Reply run(const QByteArrayList &lines);

    QJsonValue properties(const QByteArray &path);

    /// The names in a list, on all of its pages.
    QStringList names(const QByteArray &path);

    qint64 now = 0;
    Server server{{}, {.pace = Pace::Recorded, .pageSize = 1, .now = [this] { return now; }}};
};

} // namespace netloom::rehearsal
