name: NATS
# The rest is read from its source. Sending is not: there a payload would seem to reach the address.
stores:
  # All subjects are one table.
  - put: &sends
      - ".Conn.{Publish,PublishMsg,PublishRequest,Request,RequestMsg,RequestWithContext,RequestMsgWithContext}"
      - ".Msg.Respond{,Msg}"
      - ".js.Publish{,Msg}{,Async}"
      - "/jetstream.jetStream.Publish{,Msg}{,Async}"
    space: tables
    key: "'INSERT INTO nats'"
  - get:
      - ".Conn.Request{,Msg}{,WithContext}"
      - ".Subscription.{NextMsg,NextMsgWithContext,Fetch,FetchBatch,Msgs,MsgsTimeout}"
      - ".{JetStreamManager,JetStreamContext}.Get{,Last}Msg"
      - .KeyValueEntry.Value
      - "/jetstream.Msg.{Data,Headers,Subject}"
      - "/jetstream.Stream.{GetMsg,GetLastMsgForSubject}"
      - /jetstream.KeyValueEntry.Value
      - "/jetstream.ObjectStore.Get{,Bytes,String}"
      - ".ObjectStore.Get{,Bytes,String}"
      - "/micro.Request.{Data,Headers,Subject}"
    space: tables
    key: &select "'SELECT * FROM nats'"
    get-at: result0
  - {get: ".{Conn,js}.Subscribe", space: tables, key: *select, get-at: arg1.param0}
  - {get: ".{Conn,js}.QueueSubscribe", space: tables, key: *select, get-at: arg2.param0}
  - {get: ".{Conn,js}.ChanSubscribe", space: tables, key: *select, get-at: arg1.elem}
  - {get: [".{Conn,js}.ChanQueueSubscribe", .Conn.QueueSubscribeSyncWithChan], space: tables, key: *select, get-at: arg2.elem}
traits:
  - {func: *sends, is: clean}
