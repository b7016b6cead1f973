#include "core/rehearsal/http_server.h"
#include "tests/support/testing.h"

#include <QTcpSocket>

namespace netloom::rehearsal {

class HttpServerTest : public QObject
{
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QByteArrayList>("pieces");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("in pieces") << QByteArrayList{"PUT /a HTTP/1.1\r\nContent-Le", "ngth: 4\r\n\r\nbo",
                                                     "dy"}
                                   << QByteArray("PUT /a body");
        QTest::newRow("two at once") << QByteArrayList{"GET /a HTTP/1.1\r\n\r\nGET /b HTTP/1.1\r\n\r\n"}
                                     << QByteArray("GET /b");
        QTest::newRow("not HTTP") << QByteArrayList{"hello\r\n\r\n"} << QByteArray("HTTP/1.1 400");
        QTest::newRow("negative size")
            << QByteArrayList{"PUT / HTTP/1.1\r\nContent-Length: -9\r\n\r\n"} << QByteArray("HTTP/1.1 400");
        QTest::newRow("huge body") << QByteArrayList{"PUT / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"}
                                   << QByteArray("HTTP/1.1 400");
    }

    void answers()
    {
        QFETCH(QByteArrayList, pieces);
        QFETCH(QByteArray, expected);
        HttpServer server([](const Request &request) {
            return Reply{200, {}, request.method + ' ' + request.url.path().toUtf8() + ' ' + request.body};
        });
        VERIFY_OK(server.listen());
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, server.url().port());
        QVERIFY(socket.waitForConnected());
        for (const QByteArray &piece : pieces) {
            socket.write(piece);
            QTest::qWait(5);
        }
        QTRY_VERIFY(socket.peek(socket.bytesAvailable()).contains(expected));
    }

    void saysThatAPortIsTaken()
    {
        HttpServer first({});
        VERIFY_OK(first.listen());
        VERIFY_CONTAINS(HttpServer({}).listen(first.url().port()).error().message, "Cannot listen");
    }
};

NETLOOM_TEST(HttpServerTest)

} // namespace netloom::rehearsal

#include "http_server_test.moc"
