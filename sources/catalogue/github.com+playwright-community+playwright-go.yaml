name: Playwright
sources:
  - func:
      - ".{Page,Frame,Locator,ElementHandle}.{Content,Title,TextContent,InnerText,InnerHTML,GetAttribute,InputValue,Evaluate,AllInnerTexts,AllTextContents}"
      - ".{,API}Response.{Body,Text}"
      # A page can redirect, and it names its downloads.
      - ".{Page,Frame,Download}.URL"
      - .Download.SuggestedFilename
    kind: web
  - {func: ".{,API}Response.JSON", kind: web, at: arg0}
sinks:
  - {func: [".{Page,Frame}.Goto", ".APIRequestContext.{Get,Post,Put,Patch,Delete,Head,Fetch}"], rule: http-url, at: arg0}
  - {func: ".{Page,Frame,Locator,ElementHandle}.Evaluate{,Handle}", rule: exec, at: arg0, as: program}
  - {field: ".BrowserTypeLaunch{,PersistentContext}Options.ExecutablePath", rule: exec, as: program}
  - func: [".{Download,Video}.SaveAs", ".Tracing.{Stop,StopChunk}"]
    rule: file-write
    at: arg0
  # Earlier releases take the path itself, and later ones take options.
  - {func: ".{Browser,APIRequest}Context.StorageState", rule: file-write, at: arg0}
  - field:
      - ".{Page,Locator,ElementHandle}ScreenshotOptions.Path"
      - ".{PagePdf,BrowserStartTracing}Options.Path"
      - ".Browser{NewContext,NewPage,TypeLaunchPersistentContext}Options.RecordHarPath"
    rule: file-write
  - {field: [".BrowserTypeLaunch{,PersistentContext}Options.{DownloadsPath,TracesDir}", .RecordVideo.Dir], rule: file-write, as: tree}
  - {func: .BrowserType.LaunchPersistentContext, rule: file-write, at: arg0, as: tree}
