name: mautrix
# The client escapes the parts of a path.
sources:
  - {func: [".Client.*", "/appservice.IntentAPI.*", ".DiscoverClientAPI*"], kind: web, when: {at: arg0, type: context.Context}}
  - {func: .Client.MakeRequest, kind: web, at: arg4}
  - {func: ".Client.MakeFullRequest{,WithResp}", kind: web, at: "arg1.ResponseJSON.*"}
  - {func: .Client.StateEvent, kind: web, at: arg4}
  - {func: .Client.GetAccountData, kind: web, at: arg2}
  - {func: .Client.GetRoomAccountData, kind: web, at: arg3}
  - {func: ".{Default,Extensible}Syncer.On{Event,Sync}", kind: web, at: arg0.param1}
  - {func: [".{Default,Extensible}Syncer.OnEventType", /appservice.EventProcessor.On], kind: web, at: arg1.param1}
  - {implements: .Syncer.ProcessResponse, kind: web, at: arg1}
  - {field: /appservice.AppService.Events, kind: web}
sinks:
  - {func: .NewClient, rule: http-url, at: arg0}
  - {func: .Client.UploadLink, rule: http-url, at: arg1}
  - {func: .Client.MakeRequest, rule: http-url, at: arg2}
  - {func: .DiscoverClientAPI, rule: http-url, at: arg1, as: host}
  - {func: .DiscoverClientAPIWithClient, rule: http-url, at: arg2, as: host}
  - {field: .Client.HomeserverURL, rule: http-url, at: value.Host, as: host}
  - {field: [.FullRequest.URL, .ReqUploadMedia.UnstableUploadURL], rule: http-url}
  - {func: .NewClient, rule: http-header, at: arg2}
  - {func: .Client.SetCredentials, rule: http-header, at: arg1}
  - {field: [.Client.AccessToken, .FullRequest.Headers], rule: http-header}
flows:
  - {func: ".Client.Build{URL,ClientURL,URLWithQuery,URLWithFullQuery}", from: args, to: result0, clears: [http-url, http-path]}
traits:
  - {type: .Client, is: inert}
