name: gogram
sources:
  - func:
      # The methods of Telegram's own schema, by namespace.
      - "/telegram.Client.{Account,Bots,Channels,Chatlists,Contacts,Folders,Help,Messages,Payments,Phone,Photos,Premium,Stats,Stickers,Stories,Updates,Upload,Users}*"
      - "/telegram.Client.Get{Cha,Common,Custom,Dialogs,Group,History,Linked,Me,My,PeerChannel,PeerStories,PeerUser,Pinned,Profile,Stats,Stories,Topics,User}*"
      - "/telegram.Client.{GetPeer,ResolveUsername,Forward,DownloadChunk,DecryptSecretFile}"
      - "/telegram.Conversation.{Ask,Choice,Get,Wait,LastMessage}*"
      - "/telegram.ConversationWizard.{Run,Get*}"
      - "/telegram.{NewMessage,CallbackQuery}.Ask"
    kind: web
  # Client.On takes its handler as any, and middleware wraps it, so an update is known by type.
  - type: "/telegram.{NewMessage,Album,DeleteMessage,CallbackQuery,InlineCallbackQuery,InlineQuery,InlineSend,GuestChatQuery,ParticipantUpdate,JoinRequestUpdate,Update}"
    kind: web
  - {func: "/telegram.Client.{IterDialogs,AddAlbumHandler,AddActionHandler,OnAlbum}", kind: web, at: arg0.param0}
  - func:
      - "/telegram.Client.{Iter{Messages,History},Add{Message,Command,Edit,Callback,Inline,Raw}Handler}"
      - "/telegram.Client.On{Message,Command,Edit,Callback,InlineQuery,Raw}"
      - "/telegram.HandlerGroup.On{Message,Command,Callback}"
    kind: web
    at: arg1.param0
  - {func: /telegram.Client.Broadcast, kind: web, at: [arg1.param0, arg2.param0]}
  - {func: /telegram.Client.DownloadMedia, kind: web, at: "arg1.elem.Buffer.Write().param0"}
  - {func: "/telegram.{NewMessage,Album}.Download", kind: web, at: "arg0.elem.Buffer.Write().param0"}
sinks:
  # A string given as media is a file to upload, or a URL that is asked for its type.
  - func: &media0
      - "/telegram.Client.{ResolveMedia,GetSendableMedia,SetProfileAudio}"
      - "/telegram.{NewMessage,Album,CallbackQuery}.{Reply,Respond}Media"
      - "/telegram.GuestChatQuery.{Photo,Document,Reply,ReplyMedia}"
      - "/telegram.InlineBuilder.{Media,Photo,Document}"
      - "/telegram.RichBuilder.Add{Photo,Document,Video,Audio}"
    rule: file-read
    at: arg0
    when: {at: arg0, type: string}
  - {func: *media0, rule: http-url, at: arg0, when: {at: arg0, type: string}}
  - {func: &media1 "/telegram.Client.{SendMedia,ScheduleMedia,SendStory}", rule: file-read, at: arg1, when: {at: arg1, type: string}}
  - {func: *media1, rule: http-url, at: arg1, when: {at: arg1, type: string}}
  # A condition cannot tell a list of strings from another list, so every album counts.
  - {func: &album0 ["/telegram.NewMessage.{Reply,Respond}Album", /telegram.Client.ResolveMultiMedia], rule: file-read, at: arg0}
  - {func: *album0, rule: http-url, at: arg0}
  - {func: /telegram.Client.SendAlbum, rule: file-read, at: arg1}
  - {func: /telegram.Client.SendAlbum, rule: http-url, at: arg1}
  - {field: ["/telegram.{Send,EditStory}Options.Media", "/telegram.{SendOptions,MediaOptions,MediaMetadata}.Thumb"], rule: file-read, when: {at: value, type: string}}
  - {field: "/telegram.{Send,EditStory}Options.Media", rule: http-url, when: {at: value, type: string}}
  - {func: /telegram.Client.UploadFile, rule: file-read, at: arg0, when: {at: arg0, type: string}}
  - {func: /telegram.Client.SendSecretFile, rule: file-read, at: arg1, when: {at: arg1, type: string}}
  - {func: "/telegram.{GatherMediaMetadata,GenerateWaveformWithFFmpeg}", rule: file-read, at: arg0}
  - {field: /telegram.MediaMetadata.FileAbsPath, rule: file-read}
  # The path of an audio or video file is also given to ffprobe and ffmpeg.
  - {func: *media0, rule: exec, at: arg0, as: argv, program: "'ffprobe'", when: {at: arg0, type: string}}
  - {func: *media1, rule: exec, at: arg1, as: argv, program: "'ffprobe'", when: {at: arg1, type: string}}
  - {func: *album0, rule: exec, at: arg0, as: argv, program: "'ffprobe'"}
  - {func: /telegram.Client.SendAlbum, rule: exec, at: arg1, as: argv, program: "'ffprobe'"}
  - {field: "/telegram.{Send,EditStory}Options.Media", rule: exec, as: argv, program: "'ffprobe'", when: {at: value, type: string}}
  - {func: "/telegram.{GatherMediaMetadata,GenerateWaveformWithFFmpeg}", rule: exec, at: arg0, as: argv, program: "'ffprobe'"}
  # Options with no FileName save a download under the name that its sender gave it.
  - {func: /telegram.Client.DownloadMedia, rule: file-write, at: arg0, when: [{at: arg1.elem.FileName, equals: ""}, {at: arg1.elem.Buffer, equals: ""}]}
  - {func: "/telegram.{NewMessage,Album}.Download", rule: file-write, at: recv, when: [{at: arg0.elem.FileName, equals: ""}, {at: arg0.elem.Buffer, equals: ""}]}
  # SessionName is part of the name of the cache's file.
  - {field: [/telegram.DownloadOptions.FileName, "/telegram.ClientConfig.{Session,SessionName}", .Config.AuthKeyFile], rule: file-write}
  - {func: ["/telegram.ClientConfigBuilder.WithSession{,Name}", "/telegram.New{Cache,FileCacheStorage}", /telegram.FileCacheStorage.SetPath], rule: file-write, at: arg0}
  - {field: ["/telegram.{ClientConfig.IpAddr,BaseProxy.Host,Session.Hostname}", .Config.ServerHost], rule: http-url, as: host}
  - {func: /telegram.ClientConfigBuilder.WithIpAddr, rule: http-url, at: arg0, as: host}
  - {func: /telegram.ProxyFromURL, rule: http-url, at: arg0}
flows:
  # A name that the sender chose is not followed into the path that comes back.
  - {func: /telegram.Client.DownloadMedia, from: arg1.elem.FileName, to: result0, keep: same}
  - {func: /telegram.NewMessage.Download, from: arg0.elem.FileName, to: result0, keep: same}
traits:
  - {type: /telegram.Client, is: inert}
  - {field: ["/telegram.{NewMessage,MessageObj,UserObj,ChatObj,Channel}.ID"], is: metadata}
  - {func: "/telegram.NewMessage.{ChatID,ChannelID,SenderID}", is: clean}
